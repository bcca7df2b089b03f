package genearcade.ui.commands;

import genearcade.ui.controls.Controls;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.SketchCanvas;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.VBox;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A picture drawn anew at a slide's size, under its caption and over a line on where it is from. */
public record PictureExport(WritableImage image) {
    private static final double WIDTH = 1_840;
    private static final double HEIGHT = 880;

    static PictureExport of(SketchCanvas sketch, String source) {
        // A slide is wider than it is tall, whatever the panel's shape.
        Box room = sketch.box()
                .left(Math.max(
                        sketch.box().width(), WIDTH / HEIGHT * sketch.box().height()));
        Canvas canvas = sketch.enlarged(room, WIDTH / room.width());
        Parent styled = sketch.getScene().getRoot();
        // A table's description is only its own words over again.
        String description = sketch.getAccessibleText();
        Label caption = Controls.paragraph(
                description.equals(sketch.writing()) ? sketch.getAccessibleRoleDescription() : description, "heading");
        caption.setPrefWidth(canvas.getWidth());
        VBox page = new VBox(caption, canvas, Controls.label(source, "source"));
        page.getStyleClass().add("slide");
        styled.getPseudoClassStates().forEach(state -> page.pseudoClassStateChanged(state, true));
        page.setStyle(styled.getStyle() + "; -fx-font-size: 30px");
        Scene scene = new Scene(page);
        scene.getStylesheets().setAll(sketch.getScene().getStylesheets());
        return new PictureExport(scene.snapshot(null));
    }

    public BufferedImage pixels() {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, pixels, 0, width);
        return picture;
    }

    public void write(OutputStream out) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        // PNG loses nothing at any setting, and this one is several times quicker.
        ImageWriteParam quick = writer.getDefaultWriteParam();
        quick.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        quick.setCompressionQuality(0.8f);
        try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.write(null, new IIOImage(pixels(), null, null), quick);
        }
    }
}
