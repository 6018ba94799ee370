package io.webextract.fetch;

import java.util.Locale;

/** The ways in which a fetch fails. */
enum Fault {
    /** Not an http or https address. */
    BAD_URL,
    /** The address is outside the hosts allowed. No request was made. */
    OFF_SITE,
    /** A redirect left the hosts allowed. */
    REDIRECT_OFF_SITE,
    TOO_MANY_REDIRECTS,
    /** The host has a private, loopback or link-local address, and was not named. */
    PRIVATE_ADDRESS,
    /** The site's robots.txt forbids the address. */
    ROBOTS,
    /** The server answered with a status other than success or a redirect. */
    HTTP,
    TOO_LARGE,
    /** The server's certificate is not trusted, or is for another host. */
    TLS,
    TIMEOUT,
    NETWORK,
    /** The host asked to be left alone for longer than a thread should wait. No request was made. */
    HOST_PAUSED;

    String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
