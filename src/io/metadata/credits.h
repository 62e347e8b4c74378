#pragma once

#include "io/metadata/panorama.h"

#include <QByteArray>
#include <QMap>
#include <QString>

namespace sfumato {

class Xmp;

enum class Credit { Copyright, Creator, Caption, CreditLine, UsageTerms, Lens };
using Credits = QMap<Credit, QString>;

/// `first`, and what it lacks from `second`. Blank values are left out.
Credits merged(const Credits& first, const Credits& second);

Credits creditsInXmp(const Xmp& xmp);
/// From IPTC's records, bare or among Photoshop's resources. They may be empty or damaged.
Credits creditsInIptc(const QByteArray& block);

/// A packet that holds these and nothing else; empty if there are none.
QByteArray xmpPacketOf(const Credits& credits, const Panorama& panorama = {});

} // namespace sfumato
