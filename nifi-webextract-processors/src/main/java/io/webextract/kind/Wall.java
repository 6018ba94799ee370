package io.webextract.kind;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What can stand in the place of a page's content, with the notices that announce it. The first listed wins. */
enum Wall {
    CAPTCHA(
            "The site answered with a captcha or denied access. Fetch more slowly, or ask the site for access.",
            "captcha|are you a robot|not a robot|not a bot|are a human|you are human|you're human|checking your browser"
                    + "|just a moment...|access denied|access to this page has been denied|403 forbidden|unusual traffic"
                    + "|you have been blocked|attention required|too many requests|security check|安全验证|人机验证|环境异常"
                    + "|访问过于频繁|访问频繁|完成验证|输入验证码|拒绝访问|访问被拒绝|安全驗證|zugriff verweigert|kein roboter"
                    + "|accès refusé|acceso denegado|доступ запрещ|вы не робот"),
    REGION(
            "The site does not serve the country that the page was fetched from.",
            "unavailable due to legal reasons|unavailable for legal reasons|not available in your country"
                    + "|not available in your region|unavailable in your country|unavailable in your region"
                    + "|unavailable in your location|unavailable in most european|in ihrem land nicht verfügbar|所在地区无法"),
    PAYWALL(
            "The page is behind a paywall. Fetch it with a subscriber's cookie.",
            "subscribe to continue|subscribe to read|subscribe to keep reading|subscribe now to|subscribe to unlock"
                    + "|for subscribers only|only available to subscribers|only for subscribers|is for subscribers"
                    + "|for paid subscribers|for paying subscribers|subscriber-only|to continue reading|free article limit"
                    + "|last free article|付费阅读|付费后|订阅后|订阅会员|会员专享|訂閱後|付費會員|有料会員|nur für abonnenten"
                    + "|weiterlesen mit|réservé aux abonnés|exclusivo para suscriptores|exclusivo para assinantes"
                    + "|riservato agli abbonati|только подписчикам"),
    LOGIN(
            "The page asks for a login. Fetch it with the cookie of an account that may read it.",
            "must be logged in|must log in|must be signed in|must sign in|need to log in|need to be logged in"
                    + "|need to sign in|please log in|please login|please sign in|log in to continue|sign in to continue"
                    + "|log in to view|sign in to view|log in to read|sign in to read|login required|not logged in"
                    + "|registered and logged in|do not have permission|members only|请先登录|请登录|需要先登录|需要登录"
                    + "|尚未登录|没有登录|登录后才|登录后查看|登录后可|没有权限|无权访问|阅读权限|請先登入|請登入|尚未登入|沒有權限"
                    + "|ログインしてください|ログインが必要|로그인이 필요|bitte melden sie sich an|nicht angemeldet"
                    + "|devez être connecté|veuillez vous connecter|debes iniciar sesión|необходимо войти"),
    DELETED(
            "The page says that its content was deleted or does not exist.",
            "page not found|404 not found|error 404|404 error|not be found|can't be found|does not exist|doesn't exist"
                    + "|no longer available|no longer exists|has been deleted|has been removed|was deleted|面不存在|页不存在|章不存在|子不存在|题不存在|容不存在|題不存在|已被删除"
                    + "|已删除|被发布者删除|无法查看|找不到页|找不到网页|找不到该|找不到頁|页面未找到|已下线|已被刪除|已刪除|見つかりません|削除されました|찾을 수 없"
                    + "|nicht gefunden|existiert nicht|introuvable|n'existe pas|no encontrada|não encontrada|non trovata"
                    + "|не найдена|не существует"),
    SCRIPT(
            "The page is a shell that scripts fill, and its HTML holds no content. Fetch it with a browser.",
            "javascript|{{"),
    CONSENT(
            "The page asks for consent to cookies and shows nothing else. Fetch it with the cookie that records consent.",
            "use cookies|uses cookies|accept all|verwenden cookies|speichern cookies|alle akzeptieren|werbung und tracking"
                    + "|ohne werbetracking|ohne tracking|utilisons des cookies|tout accepter"
                    + "|utilizamos cookies|aceptar todo|utilizziamo i cookie|accetta tutt");

    private static final Wall[] ALL = values();

    private final String sentence;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> notices;

    Wall(String sentence, String notices) {
        this.sentence = sentence;
        this.notices = List.of(notices.split("\\|", -1));
    }

    static @Nullable Wall namedIn(String lowerCaseText) {
        for (Wall wall : ALL) {
            if (wall.isNamedIn(lowerCaseText)) {
                return wall;
            }
        }
        return null;
    }

    boolean isNamedIn(String lowerCaseText) {
        for (String notice : notices) {
            if (lowerCaseText.contains(notice)) {
                return true;
            }
        }
        return false;
    }

    String sentence() {
        return sentence;
    }
}
