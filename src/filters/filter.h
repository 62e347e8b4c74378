#pragma once

#include "filters/parameter.h"

#include <QMargins>

namespace sfumato {

struct FilterInput;
class Layer;

/// All that the program knows about a filter.
struct Filter {
    QString name; ///< Public and permanent.
    QString title;
    QString summary;
    ParameterTable parameters;

    /// Adds the filter's work to the input's plan and returns the filtered layer. The caller blends in mask and
    /// opacity.
    Layer (*apply)(const FilterInput&) = nullptr;
    /// Set for filters that can grow the canvas: by how many source pixels.
    QMargins (*growth)(const Arguments&) = nullptr;
    /// A redaction runs before all other steps, needs a mask and has no opacity.
    bool redacts = false;
};

/// In the order of menus and help.
const std::vector<Filter>& allFilters();

/// Null if there is no filter of that name.
const Filter* findFilter(const QString& name);

} // namespace sfumato
