#include "ui/files/export_dialog.h"

#include "core/text.h"
#include "io/files.h"
#include "model/geometry.h"
#include "ui/common/messages.h"
#include "ui/files/destinations.h"
#include "ui/files/export_form.h"
#include "ui/files/file_features.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QPushButton>

namespace sfumato {
namespace {

const ExportFormat& suggestedFormat(const Source& source)
{
    if (const ExportFormat* own = findExportFormat(usualExtension(source)))
        return *own;
    const bool photograph = source.format == "HEIC" && !source.picture.format().hasAlpha();
    return exportFormat(photograph ? "jpg" : "png");
}

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

/// Keeps an extension that fits, replaces that of another format, and otherwise adds one.
QString nameIn(const ExportFormat& format, const QString& name)
{
    const QString suffix = QFileInfo(name).suffix();
    const ExportFormat* named = findExportFormat(suffix);
    if (named == &format)
        return name;
    return (named ? name.chopped(suffix.size() + 1) : name) + '.' + format.extensions.first();
}

} // namespace

ExportDialog::ExportDialog(Shell& shell)
    : QDialog(&shell.window), m_shell(shell), m_document(*shell.workspace.current()), m_name(new QLineEdit),
      m_folder(new FolderField(suggestedFolder(&m_document))), m_location(hintLabel()), m_size(plainLabel()),
      m_estimate(shell.tasks, shell.workspace.backend(), m_document.source(), m_document.recipe())
{
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    const ExportFormat& format = suggestedFormat(m_document.source());
    m_name->setObjectName("name");
    m_name->setText(unusedName(m_folder->folder(), exportStem(m_document), format.extensions.first()));
    m_name->setSelection(0, static_cast<int>(m_name->text().lastIndexOf('.')));
    m_name->setMinimumWidth(fontMetrics().averageCharWidth() * 64);
    m_location->setObjectName("location");
    m_size->setObjectName("size");
    m_size->setWordWrap(true);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("&Folder"), m_folder);
    m_form = new ExportForm(*form, &format);
    form->addRow(QString(), m_location);
    form->addRow(tr("Result"), m_size);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* exportButton = buttons->button(QDialogButtonBox::Ok);
    exportButton->setText(tr("&Export"));
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_document, &QObject::destroyed, this, &QDialog::reject);
    connect(m_name, &QLineEdit::textEdited, this, &ExportDialog::followName);
    connect(m_name, &QLineEdit::textChanged, exportButton,
            [exportButton](const QString& name) { exportButton->setEnabled(!name.trimmed().isEmpty()); });
    connect(m_form, &ExportForm::formatChanged, this, &ExportDialog::followFormat);
    connect(m_form, &ExportForm::changed, this, &ExportDialog::followOptions);
    connect(&m_estimate, &SizeEstimate::found, this, [this](qint64 bytes) { showSize(sizeText(bytes)); });
    connect(&m_estimate, &SizeEstimate::failed, m_size, &QLabel::setText);
    followOptions();
}

void ExportDialog::accept()
{
    const QDir folder = m_folder->folder();
    const QFileInfo file(folder, nameIn(*m_form->options().format, m_name->text().trimmed()));
    if (!file.dir().exists()) {
        showError(this, tr("There is no folder “%1”.").arg(QDir::toNativeSeparators(file.path())));
        return;
    }
    confirmReplacing(*this, file.filePath(), m_document, [this, file] {
        startExport(file.filePath());
        QDialog::accept();
    });
}

void ExportDialog::followName()
{
    if (const ExportFormat* format = findExportFormat(QFileInfo(m_name->text().trimmed()).suffix()))
        m_form->setFormat(*format);
}

void ExportDialog::followFormat()
{
    const QString name = m_name->text().trimmed();
    if (const QString fitting = nameIn(*m_form->options().format, name); fitting != name)
        m_name->setText(fitting);
}

void ExportDialog::followOptions()
{
    const ExportOptions options = m_form->options();
    const Metadata& metadata = m_document.source().metadata;
    const bool located = options.metadata == MetadataPolicy::Location && options.format->holdsExif &&
                         metadata.exifWithLocation != metadata.exif;
    m_location->setText(!metadata.hasLocation ? tr("The original holds no location.")
                        : located             ? tr("The export will tell where the picture was taken.")
                                              : tr("The original holds a location. The export will not."));
    showSize(tr("measuring…"));
    m_estimate.request(options);
}

void ExportDialog::showSize(const QString& size)
{
    const QSize pixels = outputSize(m_document.source().picture.size(), m_document.recipe());
    m_size->setText(tr("%1 × %2 pixels, %3").arg(pixels.width()).arg(pixels.height()).arg(size));
}

void ExportDialog::startExport(const QString& path)
{
    m_form->remember();
    const ExportOptions options = m_form->options();
    const auto work = [path, options, finished = m_estimate.fileFor(options), source = m_document.source(),
                       recipe = m_document.recipe(),
                       engine = std::make_shared<Engine>(m_shell.workspace.backend())](const Progress& progress) {
        if (finished)
            writeFile(path, *finished);
        else
            exportToFile(*engine, source, recipe, options, path, progress);
        return QFileInfo(path).size();
    };
    const QString name = QFileInfo(path).fileName();
    m_shell.tasks.run(tr("Exporting %1").arg(name), &m_shell.features, work, [&shell = m_shell, path](qint64 bytes) {
        rememberDestination(path);
        shell.announce(tr("Exported %1 (%2)").arg(QDir::toNativeSeparators(path), sizeText(bytes)));
    });
}

void installExportDialog(Shell& shell)
{
    shell.commands.add({.id = "file.export",
                        .text = Text::tr("&Export…"),
                        .help = Text::tr("Write the finished picture to a file"),
                        .icon = "export",
                        .keys = {QKeySequence("Ctrl+E")},
                        .group = 30,
                        .bar = Command::Bar::Main},
                       [&shell] { (new ExportDialog(shell))->open(); });
}

} // namespace sfumato
