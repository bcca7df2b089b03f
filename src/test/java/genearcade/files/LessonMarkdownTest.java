package genearcade.files;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.experiment.Runs;
import genearcade.files.lesson.LessonFolder;
import genearcade.lesson.LessonCheck;
import genearcade.lesson.LessonText;
import genearcade.lesson.RichText;
import genearcade.wording.Language;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonMarkdownTest {
    @TempDir
    Path parent;

    private Path folder() throws IOException {
        return Files.createDirectories(parent.resolve("lesson"));
    }

    private LessonText.Page page(String markdown) throws IOException {
        Files.writeString(folder().resolve("lesson.yaml"), """
                tab: maze
                steps:
                  one:
                    show: {setup: article, figures: {population: 100}}
                    predict: {figure: generation, options: [1, 2]}
                    run: {generation: 2, figures: {generation: 2}}
                """);
        Files.writeString(
                folder().resolve("en.md"),
                "# Mine\n## one: One\n" + markdown
                        + (markdown.contains("### predict") ? "" : "\n\n### predict\nWhich?\n- a\n- b\n"));
        return LessonFolder.read(folder()).script(Language.ENGLISH).page("one");
    }

    private static Path picture(Path file, String format, int width) throws IOException {
        ImageIO.write(new BufferedImage(width, 20, BufferedImage.TYPE_INT_RGB), format, file.toFile());
        return file;
    }

    @Test
    void everyKindOfBlockKeepsItsShape() throws IOException {
        List<RichText.Block> blocks = page("""
                | What | How many |
                |---|--:|
                | [Cars](individual) | {population} |

                3. Three
                   - inner
                4. Four

                > Quoted

                ```yaml
                # a: {b}
                  c: *d*
                ```

                ---
                """).body().blocks();
        assertThat(blocks)
                .hasExactlyElementsOfTypes(
                        RichText.Table.class,
                        RichText.Items.class,
                        RichText.Quotation.class,
                        RichText.Listing.class,
                        RichText.Divider.class);
        assertThat(blocks)
                .extracting(RichText.Block::text)
                .containsExactly(
                        "What | How many\nCars | 100", "Three\ninner\nFour", "Quoted", "# a: {b}\n  c: *d*", "");
        assertThat(((RichText.Table) blocks.get(0)).rows().get(1).get(1).alignment())
                .isEqualTo(RichText.Alignment.RIGHT);
        assertThat(((RichText.Items) blocks.get(1)).first()).hasValue(3);
    }

    @Test
    void aPictureIsShownEvenWithAQuestionAndIsCopiedWithItsLesson() throws IOException {
        Path png = picture(folder().resolve("my map+1.png"), "png", 30);
        Path jpeg = picture(folder().resolve("photo.jpg"), "jpeg", 40);
        LessonText.Page page =
                page("See ![A *map*](my%20map+1.png) here.\n### predict\nWhich? ![](./photo.jpg)\n1. a\n2. b");
        assertThat(page.body().blocks())
                .hasSize(4)
                .contains(
                        new RichText.Picture(png.toUri(), 30, 20, "A map"),
                        new RichText.Picture(jpeg.toUri(), 40, 20, ""));
        assertThat(page.options()).containsExactly("a", "b");
        assertThat(LessonFolder.copy(folder(), parent.resolve("copy")).resolve("photo.jpg"))
                .hasSameBinaryContentAs(jpeg);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ![](https://example.invalid/a.png) ; is not inside the lesson's folder
            ![](../outside.png)                ; is not inside the lesson's folder
            ![](%2E%2E/outside.png)            ; is not inside the lesson's folder
            ![](/outside.png)                  ; is not inside the lesson's folder
            ![](none.png)                      ; there is no picture 'none.png'
            ![](lesson.yaml)                   ; is not a PNG or a JPEG
            ![](cut.png)                       ; is damaged
            ![](wide.png)                      ; 4096 pixels a side
            a|b|c|d|e|f|g~-|-|-|-|-|-|-        ; 6 columns
            """)
    void whatCannotBeShownLetsTheLessonOpenAndIsReportedWithItsLine(String markdown, String cause) throws IOException {
        Path outside = picture(parent.resolve("outside.png"), "png", 30);
        Files.write(folder().resolve("cut.png"), Arrays.copyOf(Files.readAllBytes(outside), 45));
        picture(folder().resolve("wide.png"), "png", 4_097);
        page(markdown.replace('~', '\n'));
        assertThat(LessonCheck.faults(LessonFolder.read(folder()), Runs.ONE_THREAD, done -> {}))
                .first()
                .asString()
                .contains("en.md, line 3", cause);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs a privilege there")
    void aLinkDoesNotLeadOutOfTheFolder() throws IOException {
        Files.createSymbolicLink(folder().resolve("link.png"), picture(parent.resolve("outside.png"), "png", 30));
        assertThat(page("![a link](link.png)").body().blocks()).noneMatch(RichText.Picture.class::isInstance);
        assertThat(LessonFolder.read(folder()).flaws())
                .singleElement()
                .asString()
                .contains("is not inside the lesson's folder");
    }
}
