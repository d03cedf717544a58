#pragma once

#include <QImage>

#include <array>

namespace samples {

enum class Stage { Loading, Foothills, Boss, Aurora };

struct Phase {
    Stage stage;
    const char* name;
    double seconds;
};

inline constexpr std::array<Phase, 4> phases{{{Stage::Loading, "Loading", 4},
                                              {Stage::Foothills, "Foothills", 15},
                                              {Stage::Boss, "Boss fight", 13},
                                              {Stage::Aurora, "Northern pass", 13}}};

/// The pictures of Emberwing. Its slow frames come from painting: embers in the boss fight, and
/// cloud textures that are made in the middle of a frame.
class GameScene {
public:
    static constexpr QSize size{640, 360};

    /// The heavy version has more embers, and remakes its clouds more often and in more detail.
    explicit GameScene(bool heavy) : m_heavy(heavy) {}

    /// The picture `time` seconds into a phase.
    QImage render(const Phase& phase, double time);

private:
    void updateClouds(const Phase& phase, double time);

    bool m_heavy;
    int m_cloudBank = -1;
    QImage m_clouds{size.width(), 140, QImage::Format_ARGB32_Premultiplied};
};

} // namespace samples
