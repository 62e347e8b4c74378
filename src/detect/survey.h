#pragma once

#include "core/memo.h"
#include "detect/subject/distances.h"
#include "detect/view.h"
#include <any>

namespace sfumato {

/// What the engines see in one picture, each asked at most once. The calls block, may come from any threads at once,
/// and throw Cancelled or an Error.
class Survey {
public:
    using DepthMapReader = std::function<DepthMap(const Progress&)>;
    using ImageReader = std::function<Image(const Progress&)>;

    /// `readImage` gives the whole picture, in 8 or 16 bits and as a screen shows it.
    explicit Survey(ImageReader readImage, DepthMapReader readDepthMap = {})
        : m_readImage(std::move(readImage)), m_readDepthMap(std::move(readDepthMap))
    {
    }

    Image image(const Progress& progress)
    {
        return m_image.get(0, progress.stop, [&] { return m_readImage(progress); });
    }

    DepthMap depthMap(const Progress& progress)
    {
        return m_depthMap.get(0, progress.stop, [&] { return m_readDepthMap ? m_readDepthMap(progress) : DepthMap(); });
    }

    /// What an engine such as readText() makes of the picture.
    template <typename Answer>
    Answer seenBy(Answer (*engine)(const Image&, const Progress&), const Progress& progress)
    {
        const auto look = [&] { return std::any(engine(finding::brightened(image(progress)), progress)); };
        return std::any_cast<Answer>(m_answers.get(reinterpret_cast<quintptr>(engine), progress.stop, look));
    }

private:
    static constexpr int mostEngines = 16;

    ImageReader m_readImage;
    DepthMapReader m_readDepthMap;
    Memo<Image> m_image{1};
    Memo<DepthMap> m_depthMap{1};
    Memo<std::any> m_answers{mostEngines};
};

} // namespace sfumato
