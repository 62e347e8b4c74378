#include "model/geometry.h"

namespace sfumato {

QSize turned(QSize size, const Framing& framing)
{
    return framing.quarterTurns % 2 == 0 ? size : size.transposed();
}

QRect canvasBounds(QSize source, const Stack& stack)
{
    QRect bounds(QPoint(), source);
    for (const Step& step : stack) {
        if (step.enabled && step.filter->growth)
            bounds += step.filter->growth(step.arguments);
    }
    return bounds;
}

QRect croppedBounds(QSize source, const Recipe& recipe)
{
    const QRect canvas = canvasBounds(source, recipe.stack);
    const QRect cropped = recipe.framing.crop.value_or(canvas) & canvas;
    return cropped.isEmpty() ? canvas : cropped;
}

QSize outputSize(QSize source, const Recipe& recipe)
{
    return recipe.framing.size.value_or(turned(croppedBounds(source, recipe).size(), recipe.framing));
}

QTransform orientation(QSize size, const Framing& framing)
{
    const QTransform turn = QTransform().rotate(90.0 * framing.quarterTurns) *
                            QTransform::fromScale(framing.flipHorizontal ? -1 : 1, framing.flipVertical ? -1 : 1);
    const QRectF moved = turn.mapRect(QRectF(QPointF(), size));
    return turn * QTransform::fromTranslate(-moved.x(), -moved.y());
}

QTransform sourceToOutput(QSize source, const Recipe& recipe)
{
    const QRect cropped = croppedBounds(source, recipe);
    const QSizeF before = turned(cropped.size(), recipe.framing);
    const QSizeF after = outputSize(source, recipe);
    return QTransform::fromTranslate(-cropped.x(), -cropped.y()) * orientation(cropped.size(), recipe.framing) *
           QTransform::fromScale(after.width() / before.width(), after.height() / before.height());
}

} // namespace sfumato
