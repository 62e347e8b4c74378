#pragma once

#include <QApplication>
#include <QTest>

#include <unistd.h>

namespace sfumato::test {

/// Qt connects to the session's bus once, as it starts, so the test starts anew on a bus of its own.
template <typename Test>
int runOnOwnBus(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("SFUMATO_ON_OWN_BUS")) {
        qputenv("SFUMATO_ON_OWN_BUS", "1");
        std::string runner = "dbus-run-session";
        std::string configuration = "--config-file=" BUS_CONFIGURATION;
        std::vector<char*> call{runner.data(), configuration.data()};
        call.insert(call.end(), argv, argv + argc + 1);
        return execvp(call.front(), call.data());
    }

    Test::initMain();
    const QApplication application(argc, argv);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace sfumato::test
