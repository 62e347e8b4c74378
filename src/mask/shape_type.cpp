#include "mask/shape_type.h"
#include "mask/finder.h"
#include "mask/shape_parameters.h"

#include "core/phrases.h"
#include "core/text.h"

namespace sfumato {

const std::vector<ShapeType>& allShapeTypes()
{
    static const std::vector<ShapeType> types = [] {
        std::vector<ShapeType> described = describedShapes();
        std::ranges::transform(allFinders(), std::back_inserter(described), shapeTypeOf);
        for (ShapeType& type : described)
            std::ranges::copy(commonShapeRows(), std::back_inserter(type.parameters));
        return described;
    }();
    return types;
}

const ShapeType& shapeTypeNamed(const QString& name)
{
    const auto found = std::ranges::find(allShapeTypes(), name, &ShapeType::name);
    if (found == allShapeTypes().end())
        throw UsageError(
            Text::tr("unknown mask shape %1; use %2").arg(quotedInput(name), alternatives(namesOf(allShapeTypes()))));
    return *found;
}

} // namespace sfumato
