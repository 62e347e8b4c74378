#pragma once

#include <QByteArray>
#include <QList>
#include <QStringList>

namespace sfumato {

/// The values in XMP, however they are nested, and whether they are written as attributes or as elements.
class Xmp {
public:
    /// Adds what can be read of a packet, which may be empty or damaged.
    void read(const QByteArray& packet);

    /// In the order of the file. `space` is how the URI of the namespace begins; the items of a list go by its name.
    [[nodiscard]] QStringList values(const QString& space, const QString& name) const;
    [[nodiscard]] QString value(const QString& space, const QString& name) const
    {
        return values(space, name).value(0);
    }

private:
    struct Property {
        QString space;
        QString name;
        QString value;
    };
    QList<Property> m_properties;
};

} // namespace sfumato
