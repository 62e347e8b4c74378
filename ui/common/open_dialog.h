#pragma once

#include <QStringList>

class QFileDialog;
class QWidget;

namespace sfumato {

/// A dialog for choosing one existing file, not yet shown, that deletes itself once closed. It offers the files with
/// these extensions, in either letter case, under the name `kind`.
QFileDialog* openDialog(QWidget* parent, const QString& title, const QString& kind, const QStringList& extensions);

} // namespace sfumato
