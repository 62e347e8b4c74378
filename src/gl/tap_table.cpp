#include "gl/tap_table.h"

#include "core/error.h"
#include "core/text.h"

#include <numeric>

namespace sfumato::gl {

TapTable::TapTable(const Taps& taps, int block)
    : m_block(block), m_period(taps.period() / std::gcd(taps.period(), block)),
      m_stride(taps.first(m_period * block) - taps.first(0))
{
    const auto reach = [&](int index) { return taps.reach({index * block, (index + 1) * block}); };
    for (int index = 0; index < m_period; ++index)
        m_count = std::max(m_count, reach(index).size());

    const std::size_t header = block == 1 ? 1 : 4;
    const std::size_t record = header + std::size_t{1} * m_count * block;
    std::vector<float> table(record * m_period);
    for (int output = 0; output < m_period * block; ++output) {
        const int first = reach(output / block).begin;
        const std::size_t start = record * (output / block);
        table[start] = static_cast<float>(first);
        for (std::size_t tap = taps.first(output) - first; const float weight : taps.weights(output))
            table[start + header + tap++ * block + output % block] = weight;
    }

    QOpenGLExtraFunctions& gl = functions();
    gl.glBindBuffer(GL_TEXTURE_BUFFER, m_buffer.name());
    gl.glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(table.size() * sizeof(float)), table.data(),
                    GL_STATIC_DRAW);
    if (block > 1)
        return;
    GLint limit = 0;
    gl.glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &limit);
    if (std::ssize(table) > limit)
        throw DeviceError(Text::tr("the filter has %1 weights, and this device holds %2").arg(table.size()).arg(limit));
    gl.glBindTexture(GL_TEXTURE_BUFFER, m_texture.name());
    gl.glTexBuffer(GL_TEXTURE_BUFFER, GL_R32F, m_buffer.name());
}

void TapTable::bind(GLuint program) const
{
    QOpenGLExtraFunctions& gl = functions();
    gl.glUniform1i(gl.glGetUniformLocation(program, "period"), m_period);
    gl.glUniform1i(gl.glGetUniformLocation(program, "stride"), m_stride);
    gl.glUniform1i(gl.glGetUniformLocation(program, "count"), m_count);
    if (m_block > 1) {
        gl.glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, m_buffer.name());
        return;
    }
    gl.glActiveTexture(GL_TEXTURE1);
    gl.glBindTexture(GL_TEXTURE_BUFFER, m_texture.name());
    gl.glUniform1i(gl.glGetUniformLocation(program, "table"), 1);
}

} // namespace sfumato::gl
