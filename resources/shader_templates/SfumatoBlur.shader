// @SUMMARY@
// Make a material from this shader and give it to the SfumatoBlur component on a camera.
Shader "Sfumato/Blur"
{
    Properties
    {
        [HideInInspector] _MainTex ("Source", 2D) = "white" {}
    }

    CGINCLUDE
    #include "UnityCG.cginc"

    // From the centre outwards. The weights of both sides sum to 1.
    static const int TAPS = @COUNT@;
    static const float OFFSETS[TAPS] = {
    @OFFSETS@};
    static const float WEIGHTS[TAPS] = {
    @WEIGHTS@};

    UNITY_DECLARE_TEX2D(_MainTex);
    float4 _MainTex_TexelSize;
    float _BlurSize;
    float _Downsample;
    float4 _Coverage; // xy: the size of the reduced texture's blocks together, over the size of the picture

    float4 Read(float2 uv)
    {
        return UNITY_SAMPLE_TEX2D(_MainTex, uv);
    }

    float4 Blur(float2 uv, float2 direction)
    {
        float4 sum = Read(uv) * WEIGHTS[0];
        for (int i = 1; i < TAPS; ++i) {
            float2 offset = direction * _MainTex_TexelSize.xy * (OFFSETS[i] * _BlurSize);
            sum += (Read(uv - offset) + Read(uv + offset)) * WEIGHTS[i];
        }
        return sum;
    }

    float4 Horizontal(v2f_img pixel) : SV_Target
    {
        return Blur(pixel.uv, float2(1.0, 0.0));
    }

    float4 Vertical(v2f_img pixel) : SV_Target
    {
        return Blur(pixel.uv, float2(0.0, 1.0));
    }

    float4 Reduce(v2f_img pixel) : SV_Target
    {
        float2 first = pixel.uv * _Coverage.xy - 0.5 * (_Downsample - 1.0) * _MainTex_TexelSize.xy;
        float4 sum = 0.0;
        for (float y = 0.0; y < _Downsample; y += 1.0)
            for (float x = 0.0; x < _Downsample; x += 1.0)
                sum += Read(first + float2(x, y) * _MainTex_TexelSize.xy);
        return sum / (_Downsample * _Downsample);
    }

    float4 Enlarge(v2f_img pixel) : SV_Target
    {
        return Read(pixel.uv / _Coverage.xy);
    }
    ENDCG

    SubShader
    {
        Cull Off ZWrite Off ZTest Always

        Pass
        {
            CGPROGRAM
            #pragma target 3.5
            #pragma vertex vert_img
            #pragma fragment Horizontal
            ENDCG
        }
        Pass
        {
            CGPROGRAM
            #pragma target 3.5
            #pragma vertex vert_img
            #pragma fragment Vertical
            ENDCG
        }
        Pass
        {
            CGPROGRAM
            #pragma target 3.5
            #pragma vertex vert_img
            #pragma fragment Reduce
            ENDCG
        }
        Pass
        {
            CGPROGRAM
            #pragma target 3.5
            #pragma vertex vert_img
            #pragma fragment Enlarge
            ENDCG
        }
    }
    Fallback Off
}
