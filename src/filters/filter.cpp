#include "filters/filter.h"

#include "filters/filter.h"

#include <algorithm>

namespace sfumato {

const std::vector<Filter>& allFilters()
{
    static const std::vector<Filter> filters = describedFilters();
    return filters;
}

const Filter& plainBlurFilter()
{
    return *findFilter("blur");
}

const Filter& redactionFilter()
{
    return *findFilter("redact");
}

const Filter& lensBlurFilter()
{
    return *findFilter("lens");
}

const Filter& kawaseBlurFilter()
{
    return *findFilter("kawase");
}

const Filter& dropShadowFilter()
{
    return *findFilter("shadow");
}

const Filter* findFilter(const QString& name)
{
    const auto found = std::ranges::find(allFilters(), name, &Filter::name);
    return found == allFilters().end() ? nullptr : &*found;
}

} // namespace sfumato
