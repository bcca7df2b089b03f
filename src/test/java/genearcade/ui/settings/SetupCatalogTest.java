package genearcade.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import genearcade.experiment.settings.Setup;
import java.util.List;
import org.junit.jupiter.api.Test;

class SetupCatalogTest {
    @Test
    void aContenderIsNamedByThePartThatItsRivalLacksAndNotByThatPartsSettings() {
        Setup on = Runs.setup("maze/tape");
        Setup off = Runs.setup("maze/tape", "window=false");
        Setup further = Runs.setup("maze/tape", "window-behind=77");

        assertThat(SetupCatalog.differences(on, List.of(on, off))).isEqualTo("Sliding window: on");
        assertThat(SetupCatalog.differences(further, List.of(off, on, further)))
                .isEqualTo("Sliding window: on, Window reaches back 77");
    }
}
