package genearcade.files.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInContentTest {
    @ParameterizedTest
    @CsvSource({
        "file://pc_01/apps/gene%20arcade.jar, //pc_01/apps/gene arcade.jar",
        "file://my%20server/apps/c++.jar, //my server/apps/c++.jar",
        "file:/opt/a%23b.jar, /opt/a#b.jar"
    })
    void theJarIsFoundOnAShareWhoseHostIsNoInternetName(URI location, String path) {
        assertThat(BuiltInContent.pathOf(location)).isEqualTo(Path.of(path));
    }
}
