#pragma once

#include <QSize>
#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace sfumato::finding {

/// What goes into a model or comes out. The last index runs fastest.
template <typename Element>
struct TensorOf {
    std::vector<std::int64_t> shape;
    std::vector<Element> values;

    /// One picture, by channel, row and column.
    static TensorOf picture(int channels, QSize size)
    {
        return {{1, channels, size.height(), size.width()},
                std::vector<Element>(std::size_t(channels) * size.width() * size.height())};
    }

    // These are for such pictures.
    [[nodiscard]] int width() const { return int(shape[3]); }
    [[nodiscard]] int height() const { return int(shape[2]); }
    [[nodiscard]] Element at(int channel, int x, int y) const
    {
        return values[(channel * shape[2] + y) * shape[3] + x];
    }
};

using Tensor = TensorOf<float>;

/// By the names that the manifest gives them, where their types are "float" and "int64".
using Tensors = std::map<std::string, std::variant<Tensor, TensorOf<std::int64_t>>>;

} // namespace sfumato::finding
