#include "engine/engine.h"

#include "core/text.h"

namespace sfumato {

struct Engine::State {};

Engine::Engine(BackendChoice) {}
Engine::~Engine() = default;

BackendInfo Engine::backend()
{
    throw DeviceError(Text::tr("this build has no back end"));
}

Image Engine::render(const ImageRequest&, const Progress&, const ResultListener&)
{
    throw DeviceError(Text::tr("this build has no back end"));
}

Image Engine::render(const ViewRequest&, const std::stop_token&)
{
    throw DeviceError(Text::tr("this build has no back end"));
}

void Engine::clearCache() {}

} // namespace sfumato
