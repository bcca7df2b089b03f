package genearcade.files.export;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import org.junit.jupiter.api.Test;

class ShellTest {
    @Test
    void windowsGetsOnlyDoubleQuotesAndTheAppItsOwnLauncher() {
        assertThat(SetupExport.command(
                        Runs.setup("platformer/article", "seed=1", "first-actions=[2]"), 3, new Shell(true, true)))
                .isEqualTo(
                        ".\\gene-arcade run platformer/article --seed 1 --generations 3 --set \"first-actions=[2]\"");
        assertThat(new Shell(true, false).quoted("\\\\pc\\class$\\Go!.txt")).isEqualTo("\"\\\\pc\\class$\\Go!.txt\"");
    }

    @Test
    void aUnixShellExpandsNothing() {
        assertThat(new Shell(false, true).program()).isEqualTo("./gene-arcade");
        assertThat(new Shell(false, false).quoted("Ann's $5!")).isEqualTo("'Ann'\\''s $5!'");
    }
}
