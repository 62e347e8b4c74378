#pragma once

#include "core/picture.h"
#include "io/codecs/readers.h"

namespace sfumato {

/// Starts the thread that decodes, converts and orients `stored`, which was read from `bytes`. The thread lives as long
/// as the picture; its failures are FileErrors of `name`. Adds to `stored.notes`.
Picture startDecoding(StoredImage& stored, const QByteArray& bytes, const QString& name);

/// A codec's complaint, in words for users.
QString damageMessage(const QString& complaint);

} // namespace sfumato
