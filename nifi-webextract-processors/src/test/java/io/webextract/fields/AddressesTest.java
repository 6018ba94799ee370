package io.webextract.fields;

import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class AddressesTest {
    private static final Page PAGE =
            PageReader.standard().read(PageInput.of("<p>Mill").withUrl("https://dale.example/a/"));

    @Provide
    Arbitrary<String> addresses() {
        return Arbitraries.of("dale ~.example~/~/~/mill~.~..~-~xn--~A~7~?~=~&~:~:80~@~#~%2e~_~,~é".split(" ?~"))
                .list()
                .ofMaxSize(8)
                .map(pieces -> "http://" + String.join("", pieces));
    }

    @Property(seed = "1", tries = 5000)
    void anAddressThatSkipsTheParserIsWhatTheParserWouldGive(@ForAll("addresses") String address) {
        assertThat(Addresses.absolute(PAGE, address)).isEqualTo(PAGE.resolve(address));
    }
}
