package io.webextract.fields;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            By Ann Hale => Ann Hale
            By Ann Hale, Tom Reed and Ida O'Neill => Ann Hale; Tom Reed; Ida O'Neill
            By Ann Hale | Email the author | Follow | 2 hours ago => Ann Hale
            Ann Hale, Senior Political Correspondent => Ann Hale
            By Ann Hale Staff Writer => Ann Hale
            By political reporter Ann Hale => Ann Hale
            Ann Hale, MD, PhD => Ann Hale
            By Ann Hale ann.hale@dale.example => Ann Hale
            Posted on March 5, 2020 by annh in Gardens => annh
            By Ann Hale in Leeds => Ann Hale
            Words: Ann Hale. Photos by Tom Reed => Ann Hale
            By J. K. Hale Jr. => J. K. Hale Jr.
            Von Jutta von der Aue und Piet van Dam => Jutta von der Aue; Piet van Dam
            Par Maëlle Roux, le 14 novembre 2017 => Maëlle Roux
            By the Dale News Team => Dale News Team
            Автор: Анна Белова => Анна Белова
            来源：临川晚报 作者：赵明 责任编辑：孙倩 => 赵明
            临川5月12日电（记者戴河、欧阳明）大桥今天通车 => 戴河; 欧阳明
            （记者 王宏 通讯员 张攀） => 王宏; 张攀
            〔記者林雅惠／台北報導〕 => 林雅惠
            金雅/高雄報導 => 金雅
            文/图 刘东 易楠 => 刘东; 易楠
            作者：山野闲人 => 山野闲人
            홍길동 기자 => 홍길동
            기자명 김민지 => 김민지
            김민지 선임기자 => 김민지
            [바다일보 남궁민지 기자] => 남궁민지
            작성자 김민지 작성일 => 김민지
            執筆者：高梨 ゆき => 高梨 ゆき
            (서울=바다통신) 김민지 박준호 기자 = 시는 => 김민지; 박준호
            文：山田 太郎 => 山田 太郎
            【ワシントン＝山田太郎】市は => 山田太郎
            （取材・文／佐藤花子） => 佐藤花子
            临川5月4日电 (王明 李华)大桥 => 王明; 李华
            临川5月4日电 (阿依·古丽 李华)大桥 => 阿依·古丽; 李华
            （東嶼社記者王明台北5日電） => 王明
            撰稿人：王明 审核人：赵强 => 王明
            By Ann Hale, Dale Gazette => Ann Hale
            ANN HALE Dale Gazette => ANN HALE
            【記者王明台北報導】 => 王明
            Geschreven door Piet de Vries => Piet de Vries
            By Ann Hale in Leeds and Tom Reed in York => Ann Hale; Tom Reed
            By Will May, 5 May 2020 => Will May
            By Ben Head and Jack Ma | May 5, 2020 => Ben Head; Jack Ma
            Reported by: Ann Hale | Editor: Tom Reed => Ann Hale
            Ein Gastkommentar von Uwe Roth => Uwe Roth
            De notre correspondante Maëlle Le Goff => Maëlle Le Goff
            A cura di Ilaria De Santis => Ilaria De Santis
            Escribe Camila Méndez en Territorio => Camila Méndez
            oprac. Zofia Wójcik => Zofia Wójcik
            Tác giả: Lê Phương => Lê Phương
            Γράφει η Μαρία Παπαδάκη => Μαρία Παπαδάκη
            מאת נועה כהן => נועה כהן
            """)
    void readsBareNamesOutOfAByline(String byline, String names) {
        assertThat(String.join("; ", Names.in(byline))).isEqualTo(names);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Photo by Tom Reed",
                "Reviewed by Tom Reed",
                "2 hours ago",
                "https://dale.example/ann",
                "Share",
                "© Tom Reed",
                "Posted in Road Works",
                "Kritik von Uwe Roth",
                "Media contact: Tom Reed"
            })
    void findsNoAuthorInOtherCreditsAndLabels(String text) {
        assertThat(Names.in(text)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"责任编辑：孙倩", "记者从市公路中心获悉，", "记者来到，", "记者 王宏 摄", "（圖／記者林悅翻攝）", "作者：未知", "作者： 来源：临川晚报"})
    void editorsPhotographersAndRunningTextCreditNoWriter(String line) {
        assertThat(CjkCredits.in(line)).isEmpty();
    }
}
