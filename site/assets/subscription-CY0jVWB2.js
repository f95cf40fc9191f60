//# allFunctionsCalledOnLoad
export{i as keepSubscribed}from"./subscription-CJ_m1Bjv.js";