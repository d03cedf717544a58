#pragma once

#include "ui/state/picture_loader.h"
#include "ui/widgets/card.h"

namespace framelens::ui {

class Label;

/// Pages through the open session's screenshots, each with its neighbours. It must have some.
class ScreenshotsCard : public Card {
public:
    explicit ScreenshotsCard(Workbench& workbench);

private:
    class Strip;

    void choose(int number);

    std::vector<Nanos> m_times;
    PictureLoader m_pictures;
    Label* m_position;
    Strip* m_strip;
};

} // namespace framelens::ui
