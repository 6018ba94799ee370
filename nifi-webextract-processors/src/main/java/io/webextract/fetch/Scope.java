package io.webextract.fetch;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;

/** The hosts that one fetch may contact, redirects included, and which of them may have a private address. */
public final class Scope {
    private static final Pattern SEPARATOR = Pattern.compile("\\s*,\\s+|\\s+");
    private static final Pattern IP_ADDRESS = Pattern.compile("[\\d.]+|.*:.*");
    private static final String WWW = "www.";

    /** Empty means any host. */
    private final List<HttpUrl> sites;

    private final List<HttpUrl> named;

    private Scope(List<HttpUrl> sites, List<HttpUrl> named) {
        this.sites = sites;
        this.named = named;
    }

    /**
     * The sites that an operator names, with their subdomains. Only the exact hosts and ports may be private.
     *
     * @param list hosts, hosts with ports, or addresses, separated by commas or white space
     * @throws IllegalArgumentException if the list is empty or an entry is none of these
     */
    public static Scope named(String list) {
        List<HttpUrl> sites = new ArrayList<>();
        for (String word : SEPARATOR.split(list, -1)) {
            // An address may have commas in its path.
            for (String entry : word.contains("/") ? word.split(",(?=https?://)", -1) : word.split(",", -1)) {
                if (!entry.isEmpty()) {
                    sites.add(site(entry));
                }
            }
        }
        if (sites.isEmpty()) {
            throw new IllegalArgumentException("No host is named.");
        }
        return new Scope(List.copyOf(sites), List.copyOf(sites));
    }

    /** The site of an address that nobody vouches for: it must be public. */
    static Scope publicSiteOf(HttpUrl url) {
        return new Scope(List.of(url), List.of());
    }

    /** Any public host. */
    static Scope publicWeb() {
        return new Scope(List.of(), List.of());
    }

    private static HttpUrl site(String entry) {
        HttpUrl url = HttpUrl.parse(entry.contains("://") ? entry : "http://" + entry);
        if (url == null || url.host().contains("*")) {
            throw new IllegalArgumentException(
                    "Each entry must be a host, a host and port, or an http or https address.");
        }
        return url;
    }

    boolean includes(HttpUrl url) {
        return sites.isEmpty() || sites.stream().anyMatch(site -> covers(site, url));
    }

    AddressRange furthest(HttpUrl url) {
        boolean isNamed = named.stream().anyMatch(site -> isSameServer(site, url));
        return isNamed ? furthestWhenNamed(url) : AddressRange.PUBLIC;
    }

    /** A site's owner controls what its name resolves to, so a name never opens the link-local range. */
    static AddressRange furthestWhenNamed(HttpUrl url) {
        return isIpAddress(url.host()) ? AddressRange.LINK_LOCAL : AddressRange.PRIVATE;
    }

    /** Whether the address is on the site or on one of its subdomains. */
    private static boolean covers(HttpUrl site, HttpUrl url) {
        if (isIpAddress(site.host()) || isIpAddress(url.host())) {
            return isSameServer(site, url);
        }
        String domain = domain(site);
        boolean within = url.host().equals(domain) || url.host().endsWith("." + domain);
        return within && (site.port() == url.port() || hasWebPort(url));
    }

    /** Ports 80 and 443 count as one, since sites move their visitors from http to https. */
    static boolean isSameServer(HttpUrl site, HttpUrl url) {
        return site.host().equals(url.host()) && (site.port() == url.port() || (hasWebPort(site) && hasWebPort(url)));
    }

    /** Drops "www.", unless what remains is a public suffix, as in www.gov.cn. */
    private static String domain(HttpUrl site) {
        String host = site.host();
        return host.startsWith(WWW) && !host.equals(site.topPrivateDomain()) ? host.substring(WWW.length()) : host;
    }

    static boolean isIpAddress(String host) {
        return IP_ADDRESS.matcher(host).matches();
    }

    private static boolean hasWebPort(HttpUrl url) {
        return url.port() == HttpUrl.defaultPort("http") || url.port() == HttpUrl.defaultPort("https");
    }
}
