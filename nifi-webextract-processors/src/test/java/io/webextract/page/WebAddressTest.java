package io.webextract.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import okhttp3.HttpUrl;

class WebAddressTest {
    @Provide
    Arbitrary<String> references() {
        Arbitrary<String> rest = Arbitraries.of(
                        "dale ~.example~/~/~/mill~.~..~-~xn--~A~7~?~=~&~:~:80~@~#~%2e~_~,~é~\\".split(" ?~"))
                .list()
                .ofMaxSize(8)
                .map(pieces -> String.join("", pieces));
        return Combinators.combine(Arbitraries.of("http://", "/", "", "./"), rest)
                .as(String::concat);
    }

    @Provide
    Arbitrary<HttpUrl> bases() {
        return Arbitraries.of(
                        "https://dale.example/a/?b",
                        "http://d/",
                        "http://dale.example/a/b#c/d",
                        "http://dale.example/a/b?c/d#e",
                        "http://dale.example:8080/a")
                .map(HttpUrl::get);
    }

    @Property(seed = "1", tries = 10_000)
    void anAddressThatSkipsTheParserIsWhatTheParserWouldGive(
            @ForAll("bases") HttpUrl base, @ForAll("references") String reference) {
        assertThat(pageAt(base.toString()).resolve(reference))
                .isEqualTo(Objects.toString(WebAddress.resolve(base, reference), null));
    }

    @Property(seed = "1", tries = 3000)
    void aPagesOwnAddressAndHostAreWhatTheParserWouldGive(@ForAll("references") String address) {
        HttpUrl parsed = WebAddress.resolve(null, address);
        Page page = pageAt(address);

        assertThat(page.url()).isEqualTo(Objects.toString(parsed, null));
        assertThat(page.host()).isEqualTo(parsed == null ? null : parsed.host());
        assertThat(page.base()).isEqualTo(parsed);
    }

    private static Page pageAt(String url) {
        return PageReader.standard().read(PageInput.of("<p>Mill").withUrl(url));
    }
}
