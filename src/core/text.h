#pragma once

#include <QCoreApplication>

namespace sfumato {

/// `Text::tr` translates words for users in code that is not part of a QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace sfumato
