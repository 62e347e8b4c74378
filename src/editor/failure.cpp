#include "editor/failure.h"

#include "core/error.h"
#include "core/text.h"

namespace sfumato {

std::optional<QString> failureOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Cancelled&) {
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return Text::tr("There is not enough memory.");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
    return std::nullopt;
}

} // namespace sfumato
