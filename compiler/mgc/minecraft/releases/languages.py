"""The languages that Minecraft's client offers."""

DEFAULT = "en_us"
"""The client loads it under whichever language its player chose."""
_CODES = """
    af_za ar_sa ast_es az_az ba_ru bar be_by be_latn bg_bg br_fr brb bs_ba ca_es cs_cz cy_gb da_dk de_at de_ch de_de
    el_gr en_au en_ca en_gb en_nz en_pt en_ud en_us enp enws eo_uy es_ar es_cl es_ec es_es es_mx es_uy es_ve esan et_ee
    eu_es fa_ir fi_fi fil_ph fo_fo fr_ca fr_fr fra_de fur_it fy_nl ga_ie gd_gb gl_es haw_us he_il hi_in hn_no hr_hr
    hu_hu hy_am id_id ig_ng io_en is_is isv it_it ja_jp jbo_en ka_ge kk_kz kn_in ko_kr ksh kw_gb ky_kg la_la lb_lu li_li
    lmo lo_la lol_us lt_lt lv_lv lzh mk_mk mn_mn ms_my mt_mt nah nds_de nl_be nl_nl nn_no no_no oc_fr ovd pl_pl pls
    pt_br pt_pt qcb_es qid qya_aa ro_ro rpr ru_ru ry_ua sah_sah se_no sk_sk sl_si so_so sq_al sr_cs sr_sp sv_se sxu szl
    ta_in th_th tl_ph tlh_aa tok tr_tr tt_ru tzo_mx uk_ua val_es vec_it vi_vn vp_vl yi_de yo_ng zh_cn zh_hk zh_tw
    zlm_arab
"""
CODES = tuple(_CODES.split())
_MAIN = {"de": "de_de", "en": "en_us", "es": "es_es", "fr": "fr_fr", "nl": "nl_nl", "pt": "pt_br"}


def main_form(code: str) -> str:
    """The language of which this is a regional form, or else itself."""
    return "zh_tw" if code == "zh_hk" else _MAIN.get(code.partition("_")[0], code)


def code_of(name: str) -> str | None:
    """People also write `pt_br` as `pt-BR`."""
    code = name.lower().replace("-", "_")
    return code if code in CODES else None


def hint_for(name: str) -> str:
    """For a name that is no code, such as `de`."""
    start = name.lower().replace("-", "_").partition("_")[0]
    likely = [_MAIN.get(start), *(code for code in CODES if code.startswith(f"{start}_"))]
    found = next((code for code in likely if code in CODES), None)
    return f"Did you mean `{found}`?" if found else "Use Minecraft's code for the language, such as `de_de` or `pt_br`."
