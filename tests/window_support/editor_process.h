#pragma once

#include "window_support/window_driver.h"

#include <QProcess>

namespace sfumato::test {

constexpr auto editorProgram = SFUMATO_PROGRAMS "/sfumato";

/// The real program on this display, with a home of its own, so that it finds no editor running.
class EditorProcess {
public:
    explicit EditorProcess(const QStringList& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", m_home.path());
        m_process.setProcessEnvironment(environment);
        m_process.setProcessChannelMode(QProcess::ForwardedChannels);
        m_process.start(editorProgram, arguments);
        m_process.waitForStarted();
    }
    Q_DISABLE_COPY_MOVE(EditorProcess)

    ~EditorProcess()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    /// Waits for a window whose title matches. False if the program ends first.
    bool comesToShow(const QString& title)
    {
        const auto isShown = [&] {
            QProcess search;
            search.start("xdotool", {"search", "--onlyvisible", "--name", title});
            return search.waitForFinished() && search.exitCode() == 0;
        };
        waitUntil([&] { return hasEnded() || isShown(); }, "a window of the program");
        return !hasEnded();
    }

    bool endsWell()
    {
        waitUntil([this] { return hasEnded(); }, "the program's end");
        return m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0;
    }

private:
    [[nodiscard]] bool hasEnded() const { return m_process.state() == QProcess::NotRunning; }

    QTemporaryDir m_home;
    QProcess m_process;
};

} // namespace sfumato::test
