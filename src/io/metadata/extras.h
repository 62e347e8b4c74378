#pragma once

#include <QList>
#include <QString>

namespace sfumato {

/// What a file can hold beside its picture, and no export carries.
enum class Extra { GainMap, DepthMap, Mattes, OtherViews, Video, OtherChannels, Mipmaps, Sound };
using Extras = QList<Extra>;

/// What an auxiliary image is, going by the name or URN of its type. Empty for any that is of no interest.
Extras extrasNamed(const QString& type);

/// A sentence that says that these were left out. There must be some.
QString noteOnExtras(Extras extras);

} // namespace sfumato
