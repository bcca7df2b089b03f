package genearcade.ui.lesson;

import genearcade.lesson.RichText;
import javafx.geometry.Orientation;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;

/** A lesson's picture, as wide as the page allows and no wider than it is. It has its place before it is decoded, so the text does not jump. */
final class PictureView extends Region {
    /** More than a page is wide on a dense screen. */
    private static final int WIDEST_DECODED = 1_200;

    private final RichText.Picture picture;
    private final ImageView view;

    PictureView(RichText.Picture picture) {
        this.picture = picture;
        boolean inBackground = true;
        view = new ImageView(new Image(
                picture.file().toString(), Math.min(picture.width(), WIDEST_DECODED), 0, true, true, inBackground));
        view.setAccessibleText(picture.text());
        view.setManaged(false);
        getChildren().add(view);
        getStyleClass().add("picture");
        setMinHeight(USE_PREF_SIZE);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return picture.width();
    }

    @Override
    protected double computePrefHeight(double width) {
        return (width < 0 ? picture.width() : Math.min(width, picture.width())) * picture.height() / picture.width();
    }

    @Override
    protected void layoutChildren() {
        view.setFitWidth(Math.min(getWidth(), picture.width()));
        view.setFitHeight(computePrefHeight(getWidth()));
    }
}
