#pragma once

#include "shadergen/shader_taps.h"

#include <QAbstractTableModel>

namespace sfumato {

/// The offsets and weights of a kernel's taps, of which there can be thousands.
class TapTable : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTaps(std::vector<ShaderTap> taps);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<ShaderTap> m_taps;
};

} // namespace sfumato
