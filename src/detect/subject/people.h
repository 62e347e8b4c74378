#pragma once

#include "detect/faces/faces.h"
#include "detect/runtime/session.h"
#include "detect/subject/planes.h"

namespace sfumato::finding {

struct PeopleMap {
    Plane chance;     ///< That a pixel lies on a person.
    double doubt = 0; ///< How far the outline may be out, in its pixels.
};

/// Asks the models where the people of one picture are. All positions are in a copy of `size()`.
///
/// The segmentation model sees 256 pixels a side and expects people to fill them, so it is shown the whole picture
/// first and then each part where someone seems to be.
class PeopleFinder {
public:
    PeopleFinder(const Image& picture, std::stop_token stop);

    [[nodiscard]] QSize size() const { return m_copy.size(); }

    /// Leaves out those who are much smaller than the largest.
    PeopleMap mainPeople();
    /// Whoever is at a point, however small, and perhaps their neighbours.
    PeopleMap peopleAround(QPoint point);

    /// Shares the picture out among the people in `everyone`, and returns 1 on the share that holds `point`. That is
    /// one person and the background nearest to them.
    [[nodiscard]] Plane territory(const Plane& everyone, QPoint point) const;

private:
    /// Zero outside `area`.
    Plane chanceIn(const QRect& area, bool mirrored);
    /// The person or cluster at `anchor`, which `guess` has roughly. Zero if that turns out to be no person.
    PeopleMap lookCloser(const Plane& guess, const Plane& anchor);
    PeopleMap lookBelow(const Face& face);
    Plane chanceInWhole();

    std::stop_token m_stop;
    Session m_model{"selfie-segmentation"};
    Image m_picture;
    Image m_copy;
    std::vector<Face> m_faces; ///< The largest first.
};

} // namespace sfumato::finding
