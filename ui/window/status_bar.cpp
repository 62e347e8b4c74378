#include "core/text.h"
#include "recipe/geometry.h"
#include "ui/common/messages.h"
#include "ui/window/features.h"
#include "ui/window/task_progress.h"

#include <QLabel>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

namespace sfumato {
namespace {

QLabel* addStatusLabel(QStatusBar& bar, const QString& id, const QString& help)
{
    QLabel* label = plainLabel();
    label->setObjectName(id);
    label->setToolTip(plainToolTip(help));
    bar.addPermanentWidget(label);
    return label;
}

/// The position under the pointer, and the result's value there.
class PixelReadout : public QObject {
public:
    PixelReadout(QStatusBar& bar, Canvas& canvas, QObject* parent)
        : QObject(parent), m_canvas(canvas),
          m_label(addStatusLabel(bar, "pixelStatus",
                                 Text::tr("The position in the original, and the result there in 8-bit sRGB")))
    {
        connect(&m_canvas, &Canvas::pointerMoved, this, [this](std::optional<QPointF> position) {
            m_pointer = position;
            refresh();
        });
        connect(&m_canvas, &Canvas::viewChanged, this, &PixelReadout::refresh);
        connect(&m_canvas.preview(), &Preview::frameReady, this, [this](Preview::View view, const Frame& frame) {
            if (view == Preview::View::Probe)
                m_probe = frame;
            refresh();
        });
    }

private:
    void refresh()
    {
        const std::optional<Scene>& scene = m_canvas.scene();
        if (!scene || !m_pointer || !m_canvas.pictureRect().contains(*m_pointer)) {
            m_canvas.preview().request(Preview::View::Probe, std::nullopt);
            m_probe.reset();
            m_label->clear();
            return;
        }
        // The middle of the screen pixel under the pointer, which at 100% is the middle of a pixel of the picture.
        const QPointF source = scene->sourceToDevice.inverted().map(
            QPointF(floored(*m_pointer * m_canvas.devicePixelRatio())) + QPointF(0.5, 0.5));
        const QSize size = outputSize(scene->picture.size(), scene->recipe);
        const QPoint pixel = floored(sourceToOutput(scene->picture.size(), scene->recipe).map(source));

        // A scaled-down frame holds averages, and one on the graphics card cannot be read, so then the pixel is
        // rendered by itself.
        const ViewRequest wanted{scene->picture, scene->recipe, size, QRect(pixel, QSize(1, 1))};
        const std::optional<QString> shown = valueIn(m_canvas.frame(), wanted);
        const bool isOutOfReach =
            m_canvas.viewport().zoom() < 1 || scene->drawsTextures || !scene->recipe.marks.isEmpty();
        const bool mustProbe = !shown && isOutOfReach && QRect(QPoint(), size).contains(pixel);
        m_canvas.preview().request(Preview::View::Probe, mustProbe ? std::optional(wanted) : std::nullopt);
        const QString value = shown.value_or(valueIn(m_probe, wanted).value_or(QString()));
        m_label->setText(
            Text::tr("%1    x %2  y %3").arg(value).arg(floored(source).x()).arg(floored(source).y()).trimmed());
    }

    static QPoint floored(QPointF point) { return {qFloor(point.x()), qFloor(point.y())}; }

    static std::optional<QString> valueIn(const std::optional<Frame>& frame, const ViewRequest& wanted)
    {
        if (!frame || frame->pixels.onDevice || frame->request.picture.pixels != wanted.picture.pixels ||
            frame->request.scaledSize != wanted.scaledSize || !frame->request.region.contains(wanted.region) ||
            frame->request.recipe != wanted.recipe)
            return std::nullopt;
        const QPoint place = wanted.region.topLeft() - frame->request.region.topLeft();
        const auto sample = [&](int channel) { return frame->pixels.inMemory.sample(place.x(), place.y(), channel); };
        const QString color = Text::tr("R %1  G %2  B %3").arg(sample(0)).arg(sample(1)).arg(sample(2));
        return sample(3) == 255 ? color : Text::tr("%1  A %2").arg(color).arg(sample(3));
    }

    Canvas& m_canvas;
    QLabel* m_label;
    std::optional<QPointF> m_pointer;
    std::optional<Frame> m_probe;
};

QString pictureFacts(const Document& document, const QFontMetrics& metrics)
{
    const Picture& picture = document.source().picture;
    const QSize size = outputSize(picture.size(), document.recipe());
    const QStringList channels{Text::tr("grey"), Text::tr("grey with alpha"), Text::tr("RGB"), Text::tr("RGBA")};
    constexpr int widestProfile = 160;
    return Text::tr("%1 × %2  ·  %3-bit %4  ·  %5")
        .arg(QString::number(size.width()), QString::number(size.height()), QString::number(picture.format().depth),
             channels[picture.format().channels - 1],
             metrics.elidedText(picture.space.name.simplified(), Qt::ElideRight, widestProfile));
}

void addRendererButton(QStatusBar& bar, const Commands& commands, const RenderService& renders)
{
    auto* button = new QToolButton;
    button->setObjectName("rendererStatus");
    button->setAccessibleName(Text::tr("Renderer"));
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(commands.find("view.renderer")->menu());
    bar.addPermanentWidget(button);
    const auto show = [button](const BackendInfo& backend) {
        const bool fellBack = !backend.fallbackCause.isEmpty();
        button->setText(backend.name == "gl" ? Text::tr("OpenGL")
                        : fellBack           ? Text::tr("CPU: OpenGL failed")
                                             : Text::tr("CPU"));
        const QString failure =
            Text::tr("\nOpenGL failed: %1. It is tried again shortly, or at once if you choose Automatic.")
                .arg(backend.fallbackCause);
        button->setToolTip(
            plainToolTip(Text::tr("Filters run on: %1").arg(backend.device) + (fellBack ? failure : QString())));
    };
    QObject::connect(&renders, &RenderService::backendChanged, button, show);
}

} // namespace

void installStatusBar(Commands& commands, Workspace& workspace, Canvas& canvas)
{
    QStatusBar& bar = *commands.window().statusBar();
    bar.setSizeGripEnabled(false);
    auto* progress = new TaskProgress(workspace.tasks());
    bar.addPermanentWidget(progress);
    progress->hide();
    new PixelReadout(bar, canvas, &commands);
    QLabel* facts = addStatusLabel(bar, "pictureStatus",
                                   Text::tr("The result’s size, and the original’s depth and colour profile"));
    QLabel* zoom = addStatusLabel(bar, "zoomStatus", Text::tr("Zoom"));
    addRendererButton(bar, commands, workspace.renders());
    QObject::connect(&canvas, &Canvas::viewChanged, &commands, [&workspace, &canvas, facts, zoom] {
        const Document* document = workspace.current();
        const double percent = 100 * canvas.viewport().zoom();
        facts->setText(document ? pictureFacts(*document, facts->fontMetrics()) : QString());
        zoom->setText(document ? Text::tr("%L1%").arg(percent, 0, 'f', percent < 10 ? 1 : 0) : QString());
    });
}

} // namespace sfumato
