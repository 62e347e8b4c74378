#include "ui/files/export_form.h"

#include "core/limits.h"
#include "editor/settings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QPainter>
#include <QPixmap>
#include <QSlider>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QToolButton>

namespace sfumato {
namespace {

constexpr auto ditherKey = "export/dither";

QString qualityKey(const ExportFormat& format)
{
    return "export/quality/" + format.extensions.first();
}

int depthAt(int index)
{
    return 4 << index;
}

template <typename Widget>
Widget* described(Widget* widget, const char* name, const QString& help)
{
    widget->setObjectName(name);
    widget->setToolTip(help);
    return widget;
}

/// Makes the box show what the format forces. The user's own choice comes back once it is free again.
void overrule(QComboBox& box, bool isForced, int forcedIndex)
{
    constexpr auto ownChoice = "ownChoice";
    if (box.isEnabled())
        box.setProperty(ownChoice, box.currentIndex());
    box.setEnabled(!isForced);
    box.setCurrentIndex(isForced ? forcedIndex : box.property(ownChoice).toInt());
}

QWidget* rowOf(QWidget* first, QWidget* second)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(first);
    layout->addWidget(second);
    return row;
}

} // namespace

ExportForm::ExportForm(QFormLayout& form, const ExportFormat* format)
    : QObject(&form),
      m_format(described(new QComboBox, "format", tr("PNG and TIFF are lossless; JPEG opens anywhere"))),
      m_quality(
          described(new QSpinBox, "quality", tr("Higher is truer and larger. In WebP and JPEG XL, 100 is lossless"))),
      m_depth(described(new QComboBox, "depth",
                        tr("16 bits keep gradients smooth through further editing, and 32 keep light above white"))),
      m_dither(described(new QCheckBox(tr("Dit&her, to hide banding in gradients")), "dither",
                         tr("Adds noise too fine to see, and makes the file larger"))),
      m_flatten(described(new QCheckBox(tr("F&ill transparency with")), "flatten",
                          tr("JPEG cannot hold transparency, so there it is always filled"))),
      m_swatch(described(new QToolButton, "background", tr("Choose the background colour"))),
      m_bleed(described(new QCheckBox(tr("Spread colour under transparenc&y")), "bleed",
                        tr("Keeps sprites free of dark fringes in game engines"))),
      m_frames(described(new QCheckBox(tr("All f&rames or pages")), "allFrames",
                         tr("GIF, PNG, WebP and TIFF can hold several"))),
      m_profile(described(new QComboBox, "profile", tr("sRGB suits programs that ignore colour profiles"))),
      m_metadata(described(new QComboBox, "metadata", tr("Previews and serial numbers are never exported")))
{
    if (!format)
        m_format->addItem(tr("As each source"));
    for (const ExportFormat& each : exportFormats())
        m_format->addItem(each.title, each.extensions.first());
    if (format)
        setFormat(*format);
    m_depth->addItems({tr("As the source"), tr("8 bits"), tr("16 bits"), tr("32 bits, float")});
    m_dither->setChecked(setting(ditherKey).toBool());
    m_profile->addItems({tr("Keep the profile"), tr("Convert to sRGB")});
    m_metadata->addItems({tr("Date, camera and copyright"), tr("Date, camera, copyright and location"), tr("None"),
                          tr("Date, camera and credits"), tr("Date, camera, credits and location")});

    form.addRow(tr("Si&ze"), makeLimitsRow());
    form.addRow(tr("Forma&t"), m_format);
    form.addRow(tr("&Quality"), makeQualityRow());
    form.addRow(tr("&Depth"), m_depth);
    form.addRow(QString(), m_dither);
    form.addRow(QString(), makeBackgroundRow());
    form.addRow(QString(), m_bleed);
    form.addRow(QString(), m_frames);
    m_frames->setChecked(true);
    form.addRow(tr("Co&lour"), m_profile);
    form.addRow(tr("&Metadata"), m_metadata);

    followFormat();
    connect(m_flatten, &QCheckBox::toggled, m_bleed, &QWidget::setDisabled);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportForm::followFormat);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportForm::formatChanged);
    connect(m_quality, &QSpinBox::valueChanged, this, &ExportForm::changed);
    for (QComboBox* box : {m_format, m_depth, m_profile, m_metadata})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportForm::changed);
    for (QCheckBox* box : {m_dither, m_flatten, m_bleed, m_frames})
        connect(box, &QCheckBox::toggled, this, &ExportForm::changed);
}

ExportOptions ExportForm::options() const
{
    ExportOptions options{.format = format(),
                          .quality = m_quality->value(),
                          .dither = m_dither->isChecked(),
                          .toSrgb = m_profile->currentIndex() == 1,
                          .metadata = static_cast<MetadataPolicy>(m_metadata->currentIndex()),
                          .bleeds = m_bleed->isChecked() && !m_flatten->isChecked(),
                          .allFrames = m_frames->isChecked() ? std::nullopt : std::optional(false)};
    if (const int side = m_longestSide->value(); side > 0)
        options.fit = QSize(side, side);
    if (m_kilobytes->value() > 0)
        options.mostBytes = qint64{1000} * m_kilobytes->value();
    if (m_depth->currentIndex() > 0)
        options.depth = depthAt(m_depth->currentIndex());
    if (m_flatten->isChecked())
        options.background = m_background;
    return options;
}

void ExportForm::setFormat(const ExportFormat& format)
{
    m_format->setCurrentIndex(m_format->findData(format.extensions.first()));
}

void ExportForm::fixFrames(bool all)
{
    m_frames->hide();
    m_frames->setChecked(all);
}

void ExportForm::remember() const
{
    setSetting(ditherKey, m_dither->isChecked());
    if (format() && format()->hasQuality())
        setSetting(qualityKey(*format()), m_quality->value());
}

const ExportFormat* ExportForm::format() const
{
    return findExportFormat(m_format->currentData().toString());
}

QWidget* ExportForm::makeQualityRow()
{
    auto* slider = described(new QSlider(Qt::Horizontal), "qualitySlider", m_quality->toolTip());
    slider->setAccessibleName(tr("Quality"));
    slider->setRange(1, 100);
    m_quality->setAccessibleName(tr("Quality"));
    m_quality->setRange(1, 100);
    connect(slider, &QSlider::valueChanged, m_quality, &QSpinBox::setValue);
    connect(m_quality, &QSpinBox::valueChanged, slider, &QSlider::setValue);
    QWidget* row = rowOf(slider, m_quality);
    row->setFocusProxy(m_quality);
    return row;
}

QWidget* ExportForm::makeLimitsRow()
{
    auto* usual = described(new QComboBox, "limits", tr("Fills in the two limits beside it"));
    usual->setAccessibleName(tr("Usual limits"));
    usual->setPlaceholderText(tr("Other"));
    for (const auto& [title, limits] : {std::pair{tr("Full size"), QPoint(0, 0)},
                                        {tr("Web"), {2048, 500}},
                                        {tr("E-mail"), {1600, 300}},
                                        {tr("Large"), {4096, 2000}}})
        usual->addItem(title, limits);
    usual->setCurrentIndex(0);
    const auto limit = [this](const char* name, const QString& title, int most, const QString& unit,
                              const QString& none) {
        auto* box = described(new QSpinBox, name, title);
        box->setAccessibleName(title);
        box->setRange(0, most);
        box->setSingleStep(100);
        box->setSuffix(unit);
        box->setSpecialValueText(none);
        connect(box, &QSpinBox::valueChanged, this, &ExportForm::changed);
        return box;
    };
    m_longestSide = limit("longestSide", tr("Longest side"), maxSide, tr(" px at most"), tr("Any side"));
    m_kilobytes = limit("largestFile", tr("Largest file"), 4'000'000, tr(" kB at most"), tr("Any file size"));
    connect(usual, &QComboBox::currentIndexChanged, this, [this, usual] {
        const QPoint limits = usual->currentData().toPoint();
        m_longestSide->setValue(limits.x());
        m_kilobytes->setValue(limits.y());
        // A lossless format has no quality to give up.
        if (limits.y() > 0 && format() && !format()->hasQuality())
            setFormat(exportFormat("jpg"));
    });
    for (const QSpinBox* box : {m_longestSide, m_kilobytes}) {
        connect(box, &QSpinBox::valueChanged, usual, [this, usual] {
            const QSignalBlocker quiet(usual);
            usual->setCurrentIndex(usual->findData(QPoint(m_longestSide->value(), m_kilobytes->value())));
        });
    }
    QWidget* row = rowOf(usual, m_longestSide);
    row->layout()->addWidget(m_kilobytes);
    row->setFocusProxy(usual);
    return row;
}

QWidget* ExportForm::makeBackgroundRow()
{
    m_swatch->setAccessibleName(tr("Background colour"));
    setBackground(Qt::white);
    connect(m_swatch, &QToolButton::clicked, this, [this] {
        auto* dialog = new QColorDialog(m_background, m_swatch);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& color) {
            setBackground(color);
            m_flatten->setChecked(true);
            emit changed();
        });
        dialog->open();
    });
    QWidget* row = rowOf(m_flatten, m_swatch);
    row->layout()->setAlignment(Qt::AlignLeft);
    return row;
}

void ExportForm::setBackground(const QColor& color)
{
    m_background = color;
    QPixmap swatch(m_swatch->iconSize());
    swatch.fill(color);
    QPainter painter(&swatch);
    painter.setPen(Qt::gray);
    painter.drawRect(swatch.rect().adjusted(0, 0, -1, -1));
    painter.end();
    m_swatch->setIcon(swatch);
}

void ExportForm::followFormat()
{
    // Among sources that keep their formats, JPEG is the one that asks most.
    const ExportFormat& limits = format() ? *format() : exportFormat("jpg");
    m_quality->parentWidget()->setEnabled(limits.hasQuality());
    m_quality->setValue(limits.hasQuality() ? setting(qualityKey(limits), limits.defaultQuality).toInt() : 100);

    const bool holdsOnlyPixels = !limits.holdsColorSpace;
    overrule(*m_profile, holdsOnlyPixels, 1);
    overrule(*m_metadata, holdsOnlyPixels, static_cast<int>(MetadataPolicy::None));
    overrule(*m_depth, !limits.holdsDeepSamples, format() ? 1 : 0);
    for (int index = 1; index < m_depth->count(); ++index) {
        const bool isHeld = limits.holdsDepth(depthAt(index));
        qobject_cast<QStandardItemModel*>(m_depth->model())->item(index)->setEnabled(isHeld);
        if (!isHeld && m_depth->currentIndex() == index)
            m_depth->setCurrentIndex(0);
    }
    m_frames->setEnabled(!format() || limits.holdsFrames());
    const bool opaque = format() && !limits.holdsAlpha;
    if (opaque || !m_flatten->isEnabled())
        m_flatten->setChecked(opaque);
    m_flatten->setEnabled(!opaque);
    m_bleed->setDisabled(m_flatten->isChecked());
}

} // namespace sfumato
