//# allFunctionsCalledOnLoad
export{i as keepSubscribed}from"./subscription-BsvIu_sh.js";