#include "ui/common/open_dialog.h"

#include "core/text.h"

#include <QFileDialog>

namespace sfumato {

QFileDialog* openDialog(QWidget* parent, const QString& title, const QString& kind, const QStringList& extensions)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    QStringList patterns;
    for (const QString& extension : extensions)
        patterns << "*." + extension << "*." + extension.toUpper();
    dialog->setNameFilters({QString("%1 (%2)").arg(kind, patterns.join(' ')), Text::tr("All files (*)")});
    return dialog;
}

} // namespace sfumato
