#include "io/metadata/extras.h"

#include "core/text.h"

#include <QStringList>

namespace sfumato {

Extras extrasNamed(const QString& type)
{
    if (type.contains("gainmap"))
        return {Extra::GainMap};
    if (type.endsWith("depth") || type.endsWith("disparity") || type.endsWith("auxid:2"))
        return {Extra::DepthMap};
    return type.contains("matte") ? Extras{Extra::Mattes} : Extras();
}

QString noteOnExtras(Extras extras)
{
    const QStringList names{Text::tr("HDR gain map"), Text::tr("depth map"), Text::tr("mattes"),
                            Text::tr("other views"),  Text::tr("video"),     Text::tr("other channels"),
                            Text::tr("mipmaps"),      Text::tr("sound")};
    std::ranges::sort(extras);
    QStringList named;
    for (const Extra extra : std::as_const(extras))
        named << names[static_cast<int>(extra)];
    named.removeDuplicates();
    return Text::tr("The export leaves out the original's %1.").arg(named.join(", "));
}

} // namespace sfumato
