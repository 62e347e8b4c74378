#include "ui/kernel/tap_table.h"

#include <QLocale>

namespace sfumato {

void TapTable::setTaps(std::vector<ShaderTap> taps)
{
    beginResetModel();
    m_taps = std::move(taps);
    endResetModel();
}

int TapTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_taps.size());
}

int TapTable::columnCount(const QModelIndex&) const
{
    return 2;
}

QVariant TapTable::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    const ShaderTap& tap = m_taps[index.row()];
    if (index.column() == 0)
        return (tap.offset > 0 ? "±" : "") + QLocale().toString(tap.offset);
    return QLocale().toString(tap.weight, 'f', 8);
}

QVariant TapTable::headerData(int section, Qt::Orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return section == 0 ? tr("Offset") : tr("Weight");
}

} // namespace sfumato
