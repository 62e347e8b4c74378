#include "ui/common/dialogs.h"

#include "ui/common/messages.h"

#include <QFileDialog>
#include <QPushButton>

namespace sfumato {
namespace {

QFileDialog* pathDialog(QWidget* parent, const QString& title, const QString& type, const PathChosen& chosen)
{
    auto* dialog = new QFileDialog(parent, title, {}, type);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [parent, chosen](const QString& path) { reportingErrors(parent, [&] { chosen(path); }); });
    return dialog;
}

} // namespace

void chooseFileToOpen(QWidget* parent, const QString& title, const QString& type, const PathChosen& chosen)
{
    QFileDialog* dialog = pathDialog(parent, title, type, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& type, const QString& suggestion,
                      const PathChosen& chosen)
{
    QFileDialog* dialog = pathDialog(parent, title, type, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->selectFile(suggestion);
    dialog->open();
}

void confirm(QWidget* parent, const QString& question, const QString& verb, const std::function<void()>& confirmed)
{
    QMessageBox* box = messageBox(parent, QMessageBox::Question, question);
    box->setObjectName("confirmation");
    QObject::connect(box->addButton(verb, QMessageBox::AcceptRole), &QPushButton::clicked, parent,
                     [parent, confirmed] { reportingErrors(parent, confirmed); });
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    box->open();
}

} // namespace sfumato
