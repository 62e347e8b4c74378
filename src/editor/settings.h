#pragma once

#include <QVariant>

namespace sfumato {

// The user's settings, for the GUI thread. QSettings by itself waits for the disk at every change, which on a busy disk
// takes seconds; here they are read once, and written on another thread.

QVariant setting(const QString& key, const QVariant& fallback = {});
void setSetting(const QString& key, const QVariant& value);

/// Waits until all changes are written. The next read is from the disk again.
void finishSettings();

} // namespace sfumato
