#pragma once

#include <QList>

namespace sfumato {

/// Players show a GIF's frame for `gifStretchedDelay` if it asks for less than `gifLeastDelay`. Both are centiseconds.
constexpr int gifLeastDelay = 2;
constexpr int gifStretchedDelay = 10;

/// The delay that each frame gets in a GIF, from its milliseconds. Frames that come faster than GIF can show them get 0
/// and are to be left out, so that the whole keeps its length. The first and the last always stay.
QList<int> gifCentiseconds(const QList<int>& delays);

} // namespace sfumato
