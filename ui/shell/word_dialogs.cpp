#include "ui/shell/word_dialogs.h"

#include "core/text.h"
#include "ui/common/messages.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace sfumato {
namespace {

/// With a `reason`, words are required.
void openWordDialog(QWidget& window, QObject& context, const QString& reason,
                    const std::function<void(const QStringList&)>& chosen)
{
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Hide Text"));
    auto* words = new QLineEdit;
    words->setObjectName("words");
    words->setPlaceholderText(reason.isEmpty() ? Text::tr("All text") : QString());
    words->setMinimumWidth(words->fontMetrics().averageCharWidth() * 44);
    auto* isPattern = new QCheckBox(Text::tr("&Regular expression"));
    isPattern->setObjectName("pattern");
    QLabel* hint = hintLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(Text::tr("&Hide"));
    auto* form = new QFormLayout(dialog);
    if (!reason.isEmpty()) {
        QLabel* label = plainLabel(reason);
        label->setWordWrap(true);
        form->addRow(label);
    }
    form->addRow(Text::tr("&Words"), words);
    form->addRow(QString(), isPattern);
    form->addRow(QString(), hint);
    form->addRow(buttons);

    const auto patterns = [=] {
        if (!isPattern->isChecked())
            return patternsForWords(words->text());
        return words->text().isEmpty() ? QStringList() : QStringList{words->text()};
    };
    const auto check = [=] {
        const Shape rule = Shape::of("text", {{"match", patterns().join('|')}});
        const QString objection = rule.type->objection(rule);
        hint->setText(isPattern->isChecked() ? objection : Text::tr("Put commas between several."));
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(objection.isEmpty() && (reason.isEmpty() || !patterns().isEmpty()));
    };
    check();
    QObject::connect(words, &QLineEdit::textChanged, dialog, check);
    QObject::connect(isPattern, &QCheckBox::toggled, dialog, check);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &context,
                     [=, &window] { reportingErrors(&window, [&] { chosen(patterns()); }); });
    dialog->open();
}

} // namespace

void askForWordsToHide(QWidget& window, QObject& context, const std::function<void(const QStringList&)>& chosen)
{
    openWordDialog(window, context, {}, chosen);
}

void askForLackingWords(QWidget& window, QObject& context, const Recipe& look,
                        const std::function<void(const Recipe&)>& completed)
{
    const int step = stepLackingWords(look);
    if (step < 0) {
        completed(look);
        return;
    }
    const QString reason = Text::tr("Step %1 (%2) was saved without the words that it looks for. Which are they?")
                               .arg(step + 1)
                               .arg(look.stack[step].filter->title);
    openWordDialog(window, context, reason, [=, &window, &context](const QStringList& patterns) {
        askForLackingWords(window, context, withWords(look, patterns), completed);
    });
}

void askWhetherToKeepWords(QWidget& window, QObject& context, const Recipe& recipe,
                           const std::function<void(Words)>& chosen)
{
    if (!holdsWords(recipe)) {
        chosen(Words::LeftOut);
        return;
    }
    QMessageBox* box =
        messageBox(&window, QMessageBox::Information, Text::tr("The words to hide are left out of the file."),
                   Text::tr("Anyone who has the file could read them there. Whoever applies it is asked "
                            "for the words."));
    box->setObjectName("wordsLeftOut");
    QPushButton* leaveOut = box->addButton(Text::tr("Continue"), QMessageBox::AcceptRole);
    const QPushButton* keep = box->addButton(Text::tr("Include the Words"), QMessageBox::DestructiveRole);
    box->addButton(QMessageBox::Cancel);
    box->setDefaultButton(leaveOut);
    QObject::connect(box, &QMessageBox::finished, &context, [=, &window] {
        if (box->clickedButton() == leaveOut || box->clickedButton() == keep)
            reportingErrors(&window, [&] { chosen(box->clickedButton() == keep ? Words::Kept : Words::LeftOut); });
    });
    box->open();
}

} // namespace sfumato
