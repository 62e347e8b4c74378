// @SUMMARY@
// For the built-in render pipeline. Add it to a camera and set a material made from the shader Sfumato/Blur.
using UnityEngine;

[ExecuteInEditMode]
[RequireComponent(typeof(Camera))]
public class SfumatoBlur : MonoBehaviour
{
    public Material material;

    [Tooltip("How many times both passes are repeated")]
    [Range(1, 32)] public int iterations = @ITERATIONS@;

    [Tooltip("The distance between taps")]
    [Range(0.1f, 16f)] public float blurSize = @SPREAD@f;

    [Tooltip("Blurs a picture that is smaller by this factor")]
    [Range(1, 16)] public int downsample = @DOWNSAMPLE@;

    const int HorizontalPass = 0;
    const int VerticalPass = 1;
    const int ReducePass = 2;
    const int EnlargePass = 3;

    void OnRenderImage(RenderTexture source, RenderTexture destination)
    {
        if (material == null)
        {
            Graphics.Blit(source, destination);
            return;
        }

        int width = (source.width + downsample - 1) / downsample;
        int height = (source.height + downsample - 1) / downsample;
        material.SetFloat("_BlurSize", blurSize);
        material.SetFloat("_Downsample", downsample);
        material.SetVector("_Coverage",
            new Vector2((float)width * downsample / source.width, (float)height * downsample / source.height));

        RenderTexture first = Temporary(width, height);
        RenderTexture second = Temporary(width, height);
        try
        {
            Graphics.Blit(source, first, material, ReducePass);
            for (int i = 0; i < iterations; ++i)
            {
                Graphics.Blit(first, second, material, HorizontalPass);
                Graphics.Blit(second, first, material, VerticalPass);
            }
            Graphics.Blit(first, destination, material, EnlargePass);
        }
        finally
        {
            RenderTexture.ReleaseTemporary(first);
            RenderTexture.ReleaseTemporary(second);
        }
    }

    // Half floats, so that nothing is rounded to 8 bits between passes.
    static RenderTexture Temporary(int width, int height)
    {
        RenderTexture texture = RenderTexture.GetTemporary(width, height, 0, RenderTextureFormat.ARGBHalf);
        texture.filterMode = FilterMode.Bilinear;
        texture.wrapMode = TextureWrapMode.Clamp;
        return texture;
    }
}
