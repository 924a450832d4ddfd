"""References for the methods that belong to no registered design, metric or model."""

EFRON_STEIN_1981 = (
    "Efron and Stein (1981). The jackknife estimate of variance. The Annals of Statistics 9, "
    "586–596."
)
HAINMUELLER_2012 = (
    "Hainmueller (2012). Entropy balancing for causal effects: a multivariate reweighting method "
    "to produce balanced samples in observational studies. Political Analysis 20, 25–46. "
    "doi:10.1093/pan/mpr025"
)
MEYER_PEBESMA_2021 = (
    "Meyer and Pebesma (2021). Predicting into unknown space? Estimating the area of applicability "
    "of spatial prediction models. Methods in Ecology and Evolution 12, 1620–1633. "
    "doi:10.1111/2041-210X.13650"
)
BRUS_2011 = (
    "Brus et al. (2011). Sampling for validation of digital soil maps. European Journal of Soil "
    "Science 62, 394–407. doi:10.1111/j.1365-2389.2011.01364.x"
)
DONNER_ZOU_2012 = (
    "Donner and Zou (2012). Closed-form confidence intervals for functions of the normal mean and "
    "standard deviation. Statistical Methods in Medical Research 21, 347–359."
)
HALL_1992 = (
    "Hall (1992). On the removal of skewness by transformation. Journal of the Royal Statistical "
    "Society, Series B 54, 221–228."
)
MARTIN_ANDRES_2012 = (
    "Martín Andrés et al. (2012). The optimal method to make inferences about a linear combination "
    "of proportions. Journal of Statistical Computation and Simulation 82, 123–135."
)
OLOFSSON_2014 = (
    "Olofsson et al. (2014). Good practices for estimating area and assessing accuracy of land "
    "change. Remote Sensing of Environment 148, 42–57. doi:10.1016/j.rse.2014.02.015"
)
STEHMAN_2014 = (
    "Stehman (2014). Estimating area and map accuracy for stratified random sampling when the "
    "strata are different from the map classes. International Journal of Remote Sensing 35, "
    "4923–4939. doi:10.1080/01431161.2014.930207"
)
