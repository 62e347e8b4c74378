#pragma once

#include <QString>

namespace sfumato {

/// To standard output, as UTF-8. Throws an Error if that fails.
void printResult(const QString& text);

/// One line to standard error, after the program's name.
void printMessage(const QString& text);

/// `text` without the control characters by which a file's name or metadata could command a terminal.
QString printable(QString text);

/// A bar on standard error if that is a terminal, and otherwise nothing.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar() { clear(); }
    Q_DISABLE_COPY_MOVE(ProgressBar)

    void show(double fraction, const QString& caption);
    /// Makes room for a message.
    void clear();

private:
    bool m_enabled;
    QByteArray m_shown;
};

} // namespace sfumato
