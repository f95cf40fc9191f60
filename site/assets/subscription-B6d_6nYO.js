//# allFunctionsCalledOnLoad
export{i as keepSubscribed}from"./subscription-CnNrfLCt.js";