#include "ui/tools/framing/crop_options.h"

#include "core/limits.h"
#include "core/text.h"
#include "recipe/backdrop.h"
#include "ui/common/icons.h"
#include "ui/tools/option_row.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace sfumato {
namespace {

/// The largest rectangle of that ratio about the centre of `crop` that is no larger in area and fits the canvas, so
/// that trying one ratio after another does not shrink the crop away.
QRect reshaped(const QRect& crop, double ratio, QSize limit)
{
    const double width =
        std::min({std::sqrt(ratio * crop.width() * crop.height()), 1.0 * limit.width(), ratio * limit.height()});
    QRectF rect(0, 0, width, width / ratio);
    rect.moveCenter(QRectF(crop).center());
    return {rect.topLeft().toPoint(), rect.size().toSize()};
}

QComboBox* ratioChoice(CropTool& tool, Workspace& workspace)
{
    auto* choice = new QComboBox;

    choice->setToolTip(Text::tr("Width to height of the result"));
    choice->addItems({Text::tr("Free"), Text::tr("Original")});
    for (const QSize ratio : usualRatios())
        choice->addItem(QString("%1:%2").arg(ratio.width()).arg(ratio.height()), ratio);

    const auto follow = [=, &tool, &workspace] {
        const Document* document = workspace.current();
        if (!document || choice->currentIndex() == 0) {
            tool.setRatio({});
            return;
        }
        const QSize seen = choice->currentData().toSize();
        const bool isTurned = document->recipe().framing.quarterTurns % 2 == 1;
        const QSize ratio = !seen.isValid() ? tool.whole().size() : isTurned ? seen.transposed() : seen;
        tool.setRatio(double(ratio.width()) / ratio.height());
    };
    QObject::connect(&workspace, &Workspace::currentChanged, choice, [choice] { choice->setCurrentIndex(0); });
    QObject::connect(&workspace, &Workspace::changed, choice, follow);
    QObject::connect(choice, &QComboBox::currentIndexChanged, &tool, [follow, &tool] {
        follow();
        if (const std::optional<double> ratio = tool.ratio())
            tool.setCrop(reshaped(tool.crop(), *ratio, tool.bounds().size()));
    });
    return choice;
}

QList<QWidget*> cropNumbers(CropTool& tool, Workspace& workspace)
{
    const std::array fields{numberOption(Text::tr("X"), -maxSide, maxSide),
                            numberOption(Text::tr("Y"), -maxSide, maxSide), numberOption(Text::tr("Width"), 1, maxSide),
                            numberOption(Text::tr("Height"), 1, maxSide)};
    const auto show = [fields, &tool, &workspace] {
        const QRect crop = workspace.current() ? tool.crop() : QRect();
        const std::array values{crop.x(), crop.y(), crop.width(), crop.height()};
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const QSignalBlocker quiet(fields.at(i));
            if (fields.at(i)->value() != values.at(i)) // Or a number that is half typed would be lost.
                fields.at(i)->setValue(values.at(i));
        }
    };
    for (QSpinBox* field : fields) {
        field->setToolTip(Text::tr("In pixels of the picture before it is turned or resized"));
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setFixedWidth(field->fontMetrics().horizontalAdvance("-000000"));
        QObject::connect(field, &QSpinBox::valueChanged, &tool, [=, &tool, &workspace] {
            // A half-typed number is committed as its field is hidden, which closing the last document does.
            if (!workspace.current())
                return;
            QSize size(fields[2]->value(), fields[3]->value());
            if (const std::optional<double> ratio = tool.ratio(); ratio && (field == fields[2] || field == fields[3])) {
                const double width = field == fields[2] ? size.width() : size.height() * *ratio;
                size = reshaped({{}, QSizeF(width, width / *ratio).toSize()}, *ratio, tool.bounds().size()).size();
            }
            tool.setCrop({{fields[0]->value(), fields[1]->value()}, size});
            show();
        });
    }
    QObject::connect(&workspace, &Workspace::changed, fields[0], show);
    show();
    return {fields.begin(), fields.end()};
}

QWidget* straighteningControls(CropTool& tool, Workspace& workspace)
{
    constexpr int steepest = 45;
    constexpr double stepsPerDegree = 10;
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("straighten");
    slider->setAccessibleName(Text::tr("Straighten"));
    slider->setRange(int(-steepest * stepsPerDegree), int(steepest * stepsPerDegree));
    slider->setFixedWidth(80);
    auto* degrees = new QDoubleSpinBox;
    degrees->setAccessibleName(Text::tr("Angle"));
    degrees->setButtonSymbols(QAbstractSpinBox::NoButtons);
    degrees->setRange(-180, 180);
    degrees->setSingleStep(0.1);
    degrees->setSuffix(Text::tr("°"));
    degrees->setKeyboardTracking(false);
    degrees->setFixedWidth(degrees->fontMetrics().horizontalAdvance("-000000°"));
    QToolButton* level = iconButton("level", Text::tr("Draw a line along the horizon (Ctrl and a drag)"));
    level->setObjectName("level");
    level->setCheckable(true);

    // Any other edit in between ends it.
    const Gesture gesture = newGesture();
    const auto turn = [gesture, &tool, &workspace](double to) {
        if (workspace.current())
            tool.setTilt(to, gesture);
    };
    QObject::connect(slider, &QSlider::valueChanged, &tool, [turn](int position) { turn(position / stepsPerDegree); });
    QObject::connect(degrees, &QDoubleSpinBox::valueChanged, &tool, turn);
    QObject::connect(level, &QToolButton::clicked, &tool, &CropTool::setLevelling);
    QObject::connect(&tool, &CropTool::levellingChanged, level, &QToolButton::setChecked);
    const auto show = [slider, degrees, &tool, &workspace] {
        const double tilt = workspace.current() ? tool.tilt() : 0;
        const std::array quiet{QSignalBlocker(slider), QSignalBlocker(degrees)};
        slider->setValue(qRound(tilt * stepsPerDegree));
        if (degrees->value() != tilt)
            degrees->setValue(tilt);
    };
    QObject::connect(&workspace, &Workspace::changed, slider, show);
    show();
    auto* group = new QWidget;
    auto* row = new QHBoxLayout(group);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (QWidget* control : std::initializer_list<QWidget*>{level, slider, degrees})
        row->addWidget(control);
    slider->setToolTip(slider->accessibleName());
    return group;
}

} // namespace

QWidget* cropOptions(CropTool& tool, Workspace& workspace, Canvas& canvas)
{
    QComboBox* ratio = ratioChoice(tool, workspace);
    QToolButton* reset = iconButton("reset", Text::tr("Show the whole picture again"));
    QObject::connect(reset, &QToolButton::clicked, &tool, [ratio, &tool] {
        ratio->setCurrentIndex(0);
        tool.setCrop(tool.whole());
    });
    auto* done = new QToolButton;
    done->setText(Text::tr("Done"));
    done->setToolTip(Text::tr("Leave the crop tool (Enter)"));
    QObject::connect(done, &QToolButton::clicked, &canvas, [&canvas] { canvas.setTool(nullptr); });
    auto* pad = new QCheckBox(Text::tr("Pad"));
    pad->setObjectName("pad");
    pad->setToolTip(Text::tr("Let the crop reach past the picture"));
    QObject::connect(pad, &QCheckBox::toggled, &tool, &CropTool::setPadding);
    QWidget* row = optionRow(QList<QWidget*>{ratio} << cropNumbers(tool, workspace) << pad
                                                    << straighteningControls(tool, workspace) << reset << done);
    ratio->setAccessibleName(Text::tr("Ratio")); // Afterwards, since the row has no room for its label.
    return row;
}

} // namespace sfumato
