package io.webextract.fields;

import java.util.Arrays;

/** What a word does in a byline. A word that is not listed may be part of a name. */
enum BylineWord {
    /** Opens a credit wherever it stands. */
    BY("by napsal napsala napisao napisala подготовил подготовила przez escribe piše γράφει מאת โดย بقلم كتب كتبت"),
    /** Opens a credit, unless it stands inside a name. */
    BY_OR_PARTICLE("von par por di door av af de od от του της"),
    /** Opens a credit at the start of a phrase. */
    AUTHOR(
            "author authors autor autorin autoren autorinnen autora autores auteur autrice auteurs autore autorka"
                    + " text texte texto tekst words writer byline contributors verfasser verfasserin автор авторы текст yazar penulis"
                    + " oleh pewarta autorius авторка خبرنگار szerző skribent forfatter teksti kirjoittaja írta oprac opracowanie haber giả συντάκτης نویسنده الكاتب लेखक 作者 记者 記者 著者 文 この記事を書いた人"),
    /** The names that follow did something other than write. */
    OTHER_CREDIT(
            "photo photos photograph photographs photography photographer picture pictures taken foto fotos bild bilder image images"
                    + " illustration illustrations illustrated credit credits edited editing editör reviewed reviewer checked verified"
                    + " translated translation übersetzung übersetzt powered designed design theme hosted presented sponsored"
                    + " produced website art cover video graphic graphics grafik quelle source tags tag category categories kategorie"
                    + " kategorien schlagwörter фото снимка fot contact kontakt ansprechpartner moderator moderation speaker speakers host"
                    + " referent referentin courtesy cortesía comment 编辑 編輯 责编 責編 责任编辑 責任編輯 摄影 攝影 来源 來源 选稿"),
    AND("and und et y e en i och og и with mit avec ve és и"),
    /** A place or a section follows. */
    IN("in em under unter dans"),
    /** Says nothing: "by our correspondent". */
    FILLER("our unserem unserer notre nuestro nuestra onze η ο ـ 기자"),
    PARTICLE("van der den del della da das dos do du la le el al bin ben ibn ter ten zu zur v of the"),
    /** A job title. */
    ROLE("reporter reporters reporterin correspondent correspondents korrespondent korrespondentin editor redakteur"
            + " redakteurin redacteur correspondante correspondant corresponsal giornalista rechtsanwalt rechtsanwältin marketer journalist journalistin journaliste periodista columnist contributor contributing senior sr"
            + " chief deputy associate assistant executive managing director manager founder cofounder ceo cto cmo"
            + " president head lead specialist expert analyst producer professor freelance guest special political"
            + " politics business health science technology tech content marketing digital national consultant"
            + " strategist engineer copywriter officer vp gastautor gastbeitrag attorney coordinator representative advisor"
            + " owner partner principal intern fellow researcher dietitian"),
    HONORIFIC("dr prof"),
    /** Names a group or an agency. */
    TEAM(
            "staff team editors editorial desk newsdesk redaktion rédaction redacción redação redazione redakcja redactie редакция"
                    + " webteam redaksi presseagentur dpa afp ap reuters sda apa epd kna sid efe ansa pap čtk anp ntb lusa pti ians xinhua kyodo jiji"),
    DEGREE(
            "md phd ms msc rd rdn rn mba cfp cpa cfa dvm mph ma ba bsc esq llc inc ld cpt pharmd vmd dacvb fand facs faad lvt"),
    /** Ends a name and is no part of one. */
    OTHER(
            "posted published updated authored gespeichert eingestellt written created modified last first submitted filed reported on at for from to"
                    + " about is are was has a an this that your my we you all more read reading min mins minute minutes"
                    + " share shares shared follow following email e-mail mail contact subscribe print save comments"
                    + " reply view views see show profile bio posts post articles article story stories home login log sign"
                    + " twitter facebook linkedin instagram whatsapp pinterest tweet copy link next previous related"
                    + " advertisement date time ago no not by-line unknown anonymous null undefined none"
                    + " am um im für aus vom bei über ist ein eine einem veröffentlicht geschrieben aktualisiert erstellt"
                    + " verfasst gepostet publiziert zuletzt stand datum uhr kommentare teilen drucken lesezeit"
                    + " minuten artikel beitrag beiträge alle mehr keine anzeige startseite folgen merken publié écrit mis"
                    + " à jour modifié partager publicado escrito actualizado compartir pubblicato scritto aggiornato publicerad uppdaterad publisert oppdatert gepubliceerd julkaistu päivitetty step geschreven scris rédigé posté skrevet skriven redigido writes reports berichtet schreibt"
                    + " tác cura propos recueillis alles aus kommentar name sie kolumne bericht interview analyse reportage essay column review opinion analysis report recipe rezept meet rights reserved copyright 关闭 關閉 关注 關注 未知 佚名 原创 不详 网络整理 收藏 分享 播报文章 稍後再讀 opublikowano dodano опубликовано"),
    NAME("");

    private static final BylineWord[] KINDS = values();
    private static final Phrases SPELLINGS =
            Phrases.grouped(' ', Arrays.stream(KINDS).map(kind -> kind.words).toArray(String[]::new));

    private static final Phrases WRITERS_TITLES = Phrases.of(
            "reporter|reporters|reporterin|correspondent|journalist|journaliste|periodista|columnist|contributor");

    private final String words;

    BylineWord(String words) {
        this.words = words;
    }

    /** The word between two offsets of a text, whatever its case and punctuation. */
    static BylineWord of(String text, int from, int to) {
        int kind = SPELLINGS.groupOf(Phrases.hash(text, from, to));
        boolean ampersand = to == from + 1 && (text.charAt(from) == '&' || text.charAt(from) == '+');
        return ampersand ? AND : kind == Phrases.NO_GROUP ? NAME : KINDS[kind];
    }

    /** Whether a job title before a colon credits the writer, as "Reporter:" does and "Editor:" does not. */
    static boolean isWritersTitle(String text, int from, int to) {
        return WRITERS_TITLES.contains(Phrases.hash(text, from, to));
    }
}
