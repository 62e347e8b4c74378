#include "ui/frames/frame_strip.h"

#include "editor/masks/frame_limits.h"
#include "editor/masks/mask_editor.h"
#include "ui/canvas/canvas.h"
#include "ui/common/icons.h"
#include "ui/common/messages.h"
#include "ui/frames/frame_ruler.h"
#include "ui/shell/commands.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace sfumato {
namespace {

/// Of frames spread evenly, starting with the first.
QMap<int, QImage> smallPictures(const Source& source, const Progress& progress)
{
    constexpr int most = 24;
    const int count = source.frames.count();
    QMap<int, QImage> pictures;
    Media media(source, 1);
    for (int place = 0; place < std::min(most, count); ++place) {
        const int index = count <= most ? place : (place * count + most - 1) / most;
        pictures[index] = media.frame(index, progress.stop)
                              .picture.pixels->image()
                              .toQImage()
                              .scaled(8 * FrameRuler::pictureHeight, 2 * FrameRuler::pictureHeight, Qt::KeepAspectRatio,
                                      Qt::SmoothTransformation)
                              .copy();
    }
    return pictures;
}

} // namespace

FrameStrip::FrameStrip(Commands& commands, MaskEditor& masks, Canvas& canvas)
    : m_masks(masks), m_workspace(masks.workspace()), m_canvas(canvas), m_ruler(new FrameRuler),
      m_position(plainLabel()), m_target(new QComboBox), m_pictures(m_workspace.tasks(), TaskLane::Order::Newest)
{
    addCommands(commands);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 6, 4);
    const auto addButton = [&](QAction* action) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        row->addWidget(button);
    };
    addButton(m_play);
    m_position->setMinimumWidth(fontMetrics().horizontalAdvance("0000 / 0000"));
    m_position->setAlignment(Qt::AlignCenter);
    row->addWidget(m_position);
    row->addWidget(m_ruler);
    m_target->setObjectName("limited");
    m_target->setAccessibleName(tr("What is limited to frames"));
    m_target->setToolTip(m_target->accessibleName());
    m_target->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    row->addWidget(m_target);
    std::ranges::for_each(m_limits, addButton);

    m_playing.setTimerType(Qt::PreciseTimer);
    m_playing.setInterval(5);
    connect(&m_playing, &QTimer::timeout, this, &FrameStrip::playOn);
    connect(m_ruler, &FrameRuler::valueChanged, this, [this](int index) { m_playhead->moveTo(index); });
    connect(m_target, &QComboBox::currentIndexChanged, this, &FrameStrip::refresh);
    connect(&m_workspace, &Workspace::currentChanged, this, &FrameStrip::switchDocument);
    connect(&masks, &MaskEditor::changed, this, [this] {
        offerTargets();
        refresh();
    });
    switchDocument();
}

void FrameStrip::addCommands(Commands& commands)
{
    const auto add = [&](Menu menu, const QString& id, const QString& text, const QString& help, const char* key,
                         const std::function<void()>& run) {
        return commands.add({.id = id,
                             .text = text,
                             .help = help,
                             .keys = {QKeySequence(key)},
                             .menu = menu,
                             .group = 60,
                             .needs = Command::Needs::Nothing},
                            run);
    };
    m_play = add(Menu::View, "frames.play", tr("Pla&y"), tr("Play or pause the animation"), "Ctrl+Space", [this] {
        m_playing.isActive() ? m_playing.stop() : m_playing.start();
        m_sinceMove.start();
        refresh();
    });
    m_moves = {
        m_play,
        add(Menu::View, "frames.next", tr("Next Frame"), tr("Show the next frame or page"), ".", [this] { step(1); }),
        add(Menu::View, "frames.previous", tr("Previous Frame"), tr("Show the frame or page before"), ",",
            [this] { step(-1); })};
    const auto from = [](FrameRange range, int frame) {
        return FrameRange{frame, range.last < frame ? maxFrames : range.last};
    };
    const auto to = [](FrameRange range, int frame) {
        return FrameRange{range.first > frame ? 1 : range.first, frame};
    };
    m_limits = {
        add(Menu::Filter, "frames.from", tr("From This Frame"),
            tr("Start the selected shape or step at the frame that is shown"), "Alt+,", [=, this] { limit(from); }),
        add(Menu::Filter, "frames.to", tr("To This Frame"),
            tr("End the selected shape or step with the frame that is shown"), "Alt+.", [=, this] { limit(to); }),
        add(Menu::Filter, "frames.all", tr("All Frames"), tr("Let the selected shape or step act on every frame"), "",
            [this] { limit([](FrameRange, int) { return FrameRange(); }); })};
    m_limits[0]->setIconText(tr("From Here"));
    m_limits[1]->setIconText(tr("To Here"));
    m_limits[2]->setIconText(tr("All"));
}

void FrameStrip::switchDocument()
{
    m_playing.stop();
    m_pictures.cancel();
    m_ruler->setPictures({});
    m_playhead = m_workspace.current() ? m_workspace.current()->playhead() : nullptr;
    setVisible(m_playhead);
    if (m_playhead) {
        connect(m_playhead, &Playhead::moved, this, &FrameStrip::refresh, Qt::UniqueConnection);
        Task task = taskFor(
            {},
            [source = m_workspace.current()->source()](const Progress& progress) {
                return smallPictures(source, progress);
            },
            [this](const QMap<int, QImage>& pictures) { m_ruler->setPictures(pictures); });
        task.failed = [](const QString&) {}; // Whoever goes to a damaged frame is told.
        task.isExpendable = true;
        m_pictures.start(task);
    }
    refresh();
}

void FrameStrip::refresh()
{
    const Step* selected = m_playhead ? m_workspace.selectedStep() : nullptr;
    for (QAction* action : std::as_const(m_moves))
        action->setEnabled(m_playhead);
    for (QAction* action : std::as_const(m_limits))
        action->setEnabled(selected != nullptr);
    m_play->setIcon(icon(m_playing.isActive() ? "pause" : "play"));
    if (!m_playhead)
        return;
    const int count = m_playhead->film()->source().frames.count();
    const QSignalBlocker quiet(m_ruler);
    m_ruler->setRange(0, count - 1);
    m_ruler->setValue(m_playhead->index());
    const std::optional<Shape> shape = target();
    m_ruler->setActive((selected ? selected->frames : FrameRange()) & (shape ? shape->frames : FrameRange()));
    m_position->setText(QStringLiteral("%1 / %2").arg(m_playhead->index() + 1).arg(count));
}

void FrameStrip::step(int frames)
{
    const int count = m_ruler->maximum() + 1;
    m_sinceMove.start();
    m_playhead->moveTo((m_playhead->index() + frames + count) % count);
}

void FrameStrip::offerTargets()
{
    const Step* selected = m_workspace.selectedStep();
    const std::optional<Shape> shape = m_masks.shape();
    const std::pair selection(selected ? selected->id : StepId(), shape ? shape->id : ShapeId());
    if (std::exchange(m_offered, selection) == selection && m_target->count() > 0)
        return;
    const QSignalBlocker quiet(m_target);
    m_target->clear();
    m_target->addItem(tr("Whole step"));
    if (shape)
        m_target->addItem(shape->type->title);
    m_target->setCurrentIndex(shape && limitsAreForShapes(*selected) ? 1 : 0);
    m_target->setVisible(shape.has_value());
}

std::optional<Shape> FrameStrip::target() const
{
    return m_target->currentIndex() == 1 ? m_masks.shape() : std::nullopt;
}

void FrameStrip::limit(FrameRange (*change)(FrameRange, int))
{
    // A click that is still looking for its word is about to add the shape that is meant.
    Document& document = *m_workspace.current();
    document.afterLateEdits([this, &document, change, frame = m_playhead->index() + 1](bool allMade) {
        if (allMade && m_workspace.current() == &document && document.selectedStep())
            limitFrames(document, *document.selectedStep(), target(),
                        [&](FrameRange range) { return change(range, frame); });
    });
}

/// No frame is skipped: whoever checks a redaction must see them all.
void FrameStrip::playOn()
{
    // Browsers take a delay as short as this for none given.
    const int given = m_playhead->film()->source().frames.delay(m_playhead->index());
    const std::optional<Frame>& shown = m_canvas.frame();
    if (m_sinceMove.elapsed() >= (given <= 10 ? 100 : given) && m_playhead->isSettled() && shown &&
        shown->request.picture.pixels == m_playhead->shot().source.picture.pixels)
        step(1);
}

} // namespace sfumato
