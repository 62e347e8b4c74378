#pragma once

#include "ui/shell/shell.h"

namespace sfumato {

/// Covers the canvas while no document is open, and invites a drop.
class WelcomePage : public QWidget {
    Q_OBJECT
public:
    explicit WelcomePage(Shell& shell);

    /// Lights the outline up while something is dragged over the window.
    void setDropping(bool dropping);
    [[nodiscard]] bool isDropping() const { return m_dropping; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_dropping = false;
};

} // namespace sfumato
